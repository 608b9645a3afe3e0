import { UPLOADS_PREFIX } from '../content/paths.ts';
import { copySrc, type LibraryFile } from '../content/pictures.ts';
import { locate, type Sources } from './address.ts';
import type { Original } from './orders.ts';

/** Finds what the media library knows of the picture with this `src`. */
export type Lookup = (src: string) => LibraryFile | undefined;

/** The files that a picture can be made from. */
export function originalOf(file: URL, sources: Sources, lookup: Lookup): Original {
  const { href } = sources.uploads;
  const known = lookup(file.href.startsWith(href) ? UPLOADS_PREFIX + file.href.slice(href.length) : file.href);
  if (!known) return { url: file.href, version: '', copies: [] };
  const { src, version = '', width, height, original, copies } = known;
  const urlOf = (src: string) => locate(src, sources).href;
  const smaller = (copies?.split(' ') ?? []).map((size) => {
    const [width = 0, height = 0] = size.split('x').map(Number);
    return { url: urlOf(copySrc(src, size)), width, height };
  });
  const scaled = original && width && height ? [{ url: urlOf(src), width, height }] : [];
  return { url: urlOf(original ?? src), version, copies: [...smaller, ...scaled] };
}
