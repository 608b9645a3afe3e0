import { LOCALES, type Locale, otherLocale } from '../../content/locales.ts';
import type { Translations } from '../../content/model.ts';
import { HOME } from '../studio.ts';
import { seedOf } from './chance.ts';
import { type Entry, keyOf, referenceTo, say, slugify } from './entry.ts';

interface Listing {
  entry: Entry;
  ids: Translations;
}

/** Gives entries their post ids, and finds them by reference. */
export class Directory {
  readonly #listings = new Map<string, Listing>();

  constructor(entries: Entry[], firstId: number) {
    let nextId = firstId;
    for (const entry of entries) {
      const reference = referenceTo(entry);
      if (this.#listings.has(reference)) throw new Error(`The demo studio has ${reference} twice`);
      const ids: Translations = {};
      for (const lang of languagesOf(entry)) ids[lang] = nextId++;
      this.#listings.set(reference, { entry, ids });
    }
  }

  get listings(): Listing[] {
    return [...this.#listings.values()];
  }

  find(reference: string): Listing {
    const listing = this.#listings.get(reference);
    if (!listing) throw new Error(`The demo studio has no ${reference}`);
    return listing;
  }

  /** The address of the original, when the item has no translation in this language. */
  permalink(reference: string, wanted: Locale): string {
    const { entry, ids } = this.find(reference);
    const lang = ids[wanted] ? wanted : otherLocale(wanted);
    const prefix = lang === 'en' ? '/en' : '';
    const type = entry.type === 'post' || entry.type === 'page' ? '' : `/${entry.type}`;
    return `${HOME}${prefix}${type}/${encodeURIComponent(slugOf(entry, lang)).toLowerCase()}/`;
  }
}

export function languagesOf({ title }: Entry): Locale[] {
  return LOCALES.filter((lang) => say(title, lang));
}

/** About half of the Chinese posts keep the slug that WordPress makes of their title. */
export function slugOf(entry: Entry, lang: Locale): string {
  const key = keyOf(entry);
  return lang === 'zh' && !entry.slug && seedOf(key) % 2 === 0 ? slugify(entry.title[1]) : key;
}
