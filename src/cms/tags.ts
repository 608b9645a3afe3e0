import type { Kind } from '../content/model.ts';

/** Cached data and pages carry the tags of what they were made from. A change drops whatever has its tags. */
export const tag = {
  item: (id: number) => `item:${id}`,
  slug: (kind: Kind, slug: string) => `slug:${kind}:${slug}`,
  /** Anything that lists or counts the kind's items. */
  kind: (kind: Kind) => `kind:${kind}`,
  taxonomy: (name: string) => `taxonomy:${name}`,
  /** Made before the catalogue was ready. */
  provisional: 'provisional',
  today: 'today',
};
