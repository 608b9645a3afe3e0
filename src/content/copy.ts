import type { FormerSlug } from './former-slugs.ts';
import type { Locale } from './locales.ts';
import type { Vocabulary } from './model.ts';
import { type Item, KINDS, type Kind, type Media, type MenuEntry, type PlacedBanner, type Profile } from './model.ts';
import type { PictureFacts } from './pictures.ts';

/** The small parts of a studio, which are replaced whole. */
export interface Outline {
  /** The kinds that have never been read, so that nothing can be said to be missing from them. */
  unread: Kind[];
  /** By the service's name for each. */
  vocabularies: Record<string, Vocabulary>;
  menus: Partial<Record<Locale, MenuEntry[]>>;
  /** The newest first. */
  banners: PlacedBanner[];
  profile?: Profile;
  /** The language of whatever names none. */
  defaultLang?: Locale;
  /** Stands for the build and the settings that parsed the items. */
  parser?: string;
  /** When the sync that last changed the copy began, by which two instances' copies are compared. */
  readAt?: number;
}

/** Everything public in a studio: what a sync makes, a file holds and `Content` indexes. Never changed in place. */
export interface Copy {
  items: ReadonlyMap<number, Item>;
  media: ReadonlyMap<number, Media>;
  /** Of the cards' pictures, by `src`. They are learnt by looking, after a sync. */
  facts: ReadonlyMap<string, PictureFacts>;
  outline: Outline;
  formerSlugs: FormerSlug[];
}

export const EMPTY_COPY: Copy = {
  items: new Map(),
  media: new Map(),
  facts: new Map(),
  outline: { unread: [...KINDS], vocabularies: {}, menus: {}, banners: [] },
  formerSlugs: [],
};

export function isEmpty({ outline }: Copy): boolean {
  return outline.unread.length === KINDS.length;
}
