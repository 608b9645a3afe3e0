import { type PictureFormat, PRESETS, type Preset } from '../../content/pictures.ts';
import { kindOf } from './file-types.ts';
import { notAPicture, Refusal } from './refusal.ts';

/** Where files may be fetched from. */
export interface Sources {
  /** Ends with a slash. */
  uploads: URL;
  /** Each `host` or `host:port`, in lower case. */
  allowedHosts: string[];
}

export interface PictureAddress {
  original: URL;
  preset: Preset;
  format: PictureFormat;
}

const MAX_PATH_LENGTH = 2000;

/** Dots that lead upwards, separators, control characters, and escapes that a second decoding would turn into them. */
const LEAVES_FOLDER = /^[. ]*(;|$)|[/\\\p{Cc}]|%[0-9a-f]{2}/iu;

/** Web servers run `script.php/a.jpg`, and some `script.php.jpg`, as PHP. */
const RUNS_AS_PHP = /\.(php\d?|phtml|phar)([.;]|$)/i;

/** One spelling for each name, so that other spellings cannot fill the cache. Undefined when the name is unsafe. */
function respell(segment: string): string | undefined {
  try {
    const name = decodeURIComponent(segment);
    if (LEAVES_FOLDER.test(name) || RUNS_AS_PHP.test(name)) return undefined;
    return encodeURI(name).replace(/[?#]/g, encodeURIComponent);
  } catch {
    return undefined;
  }
}

function fileUnder(folder: URL, path: string): URL {
  const segments = path.split('/').map(respell);
  if (path.length > MAX_PATH_LENGTH || segments.includes(undefined)) {
    throw new Refusal(400, 'That is not a valid path to a file.');
  }
  return new URL(`./${segments.join('/')}`, folder);
}

function isUpload(url: URL, { uploads }: Sources): boolean {
  return (
    url.host === uploads.host &&
    (url.protocol === uploads.protocol || url.protocol === 'https:') &&
    url.pathname.startsWith(uploads.pathname) &&
    url.pathname.slice(uploads.pathname.length).split('/').every(respell)
  );
}

function isOnAllowedHost(url: URL, { allowedHosts }: Sources): boolean {
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  return allowedHosts.includes(url.host) || allowedHosts.includes(`${url.hostname}:${port}`);
}

export function mayFetch(url: URL, sources: Sources): boolean {
  return /^https?:$/.test(url.protocol) && (isUpload(url, sources) || isOnAllowedHost(url, sources));
}

/** `path` is what follows `/uploads/`, still encoded. */
export function parseUploadPath(path: string, sources: Sources): URL {
  return fileUnder(sources.uploads, path);
}

function parseOriginal(source: string, sources: Sources): URL {
  const [, upload] = /^uploads\/(.*)$/s.exec(source) ?? [];
  if (upload !== undefined) {
    const original = parseUploadPath(upload, sources);
    if (kindOf(original) !== 'picture') throw notAPicture();
    return original;
  }
  const [, scheme, host, path] = /^(https?)\/([\w.:[\]-]+)\/(.*)$/s.exec(source) ?? [];
  const root = `${scheme}://${host}/`;
  if (path === undefined || !URL.canParse(root)) throw new Refusal(400, 'That is not the address of a picture.');
  if (!isOnAllowedHost(new URL(root), sources)) throw new Refusal(403, 'Pictures from that host are not allowed.');
  return fileUnder(new URL(root), path);
}

const isPreset = (name: string): name is Preset => Object.hasOwn(PRESETS, name);

/** `path` is what follows `/img/`, still encoded: the reverse of `pictureUrl`. */
export function parsePicturePath(path: string, sources: Sources): PictureAddress {
  const [, preset = '', source = '', format] = /^([^/]*)\/(.*)\.(\w+)$/s.exec(path) ?? [];
  if (format !== 'avif' && format !== 'jpg') throw new Refusal(404, 'The address of a picture ends in .avif or .jpg.');
  if (!isPreset(preset)) throw new Refusal(404, `The picture sizes are ${Object.keys(PRESETS).join(', ')}.`);
  return { original: parseOriginal(source, sources), preset, format };
}
