import { createHash } from 'node:crypto';
import type { Kind } from './model.ts';

/** A slug that an item or term once had, as a key, and its id. The latest come last. */
export type FormerSlug = [key: string, id: number];

/** The key is a hash, so that the record does not give away the name of something that has been withdrawn. */
export function slugKey(owner: Kind | 'term', slug: string): string {
  return createHash('sha256').update(`${owner} ${slug}`).digest('base64url').slice(0, 16);
}

/** The same array when nothing is new. */
export function withFormerSlugs(known: FormerSlug[], more: FormerSlug[]): FormerSlug[] {
  if (more.length === 0) return known;
  const all = new Map([...known, ...more].map((entry) => [entry.join(' '), entry]));
  return all.size === known.length ? known : [...all.values()];
}
