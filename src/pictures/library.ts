import { UPLOADS_PREFIX } from '../content/paths.ts';
import type { LibraryFile } from '../content/pictures.ts';
import { locate, type Sources } from './address.ts';
import type { Original } from './orders.ts';

/** Finds what the media library knows of the picture with this `src`, whatever its query. */
export type Lookup = (src: string) => LibraryFile | undefined;

/** The files that a picture can be made from. */
export function originalOf(file: URL, sources: Sources, lookup: Lookup): Original {
  const { href } = sources.uploads;
  const known = lookup(file.href.startsWith(href) ? UPLOADS_PREFIX + file.href.slice(href.length) : file.href);
  if (!known) return { url: file.href, version: '', copies: [] };
  const { src, width, height, original, copies = [] } = known;
  const scaled = original && width && height ? [{ src, width, height }] : [];
  return {
    url: locate(original ?? src, sources).href,
    version: new URLSearchParams(src.split('?')[1]).get('v') ?? '',
    copies: [...copies, ...scaled].map(({ src, ...size }) => ({ url: locate(src, sources).href, ...size })),
  };
}
