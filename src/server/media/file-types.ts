import { extname } from 'node:path/posix';

/** Nothing that a browser would run as a page or a script belongs here. SVG is sandboxed when it is sent. */
const EXTENSIONS = {
  picture: 'jpg jpeg jpe png gif webp avif tif tiff svg',
  playable: 'mp4 m4v mov webm ogv mp3 m4a aac wav flac ogg oga vtt',
  pdf: 'pdf',
  download: 'doc docx xls xlsx ppt pptx odt ods odp rtf txt csv epub zip heic bmp',
};

export type FileKind = keyof typeof EXTENSIONS;

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) => list.split(' ').map((name) => [`.${name}`, kind as FileKind])),
);

export const extensionOf = (url: URL) => extname(url.pathname).toLowerCase();

export const kindOf = (url: URL) => KINDS.get(extensionOf(url));
