import { LRUCache } from 'lru-cache';
import { oldestFirst } from '../../content/dates.ts';
import { type Locale, type PerLocale, perLocale, speaks } from '../../content/locales.ts';
import type { Summary } from '../../content/model.ts';
import { hasTerms, homeTerm, type TermIds } from '../../content/terms.ts';

export interface Entry extends Summary {
  relatedIds: number[];
  /** Folded for searching: the title, and then the other short fields. */
  foldedTitle: string;
  foldedDetails: string;
}

/** How many items there are, and how many of them have each term. */
export interface Tally {
  total: number;
  byTermId: Map<number, number>;
}

const TALLIES_KEPT = 200;

function indexBy<Key>(entries: Entry[], keysOf: (entry: Entry) => Key[]): Map<Key, Entry[]> {
  const index = new Map<Key, Entry[]>();
  for (const entry of entries) {
    for (const key of keysOf(entry)) {
      const sharing = index.get(key);
      if (sharing) sharing.push(entry);
      else index.set(key, [entry]);
    }
  }
  return index;
}

/** Every public item of one kind at one moment. A change makes a new shelf. */
export class Shelf {
  readonly entries: ReadonlyMap<number, Entry>;
  /** The last change of every listed id, including protected and malformed items, which have no entry. */
  readonly stamps: ReadonlyMap<number, string>;
  readonly #newestFirst: PerLocale<Entry[]>;
  readonly #byCategory: PerLocale<Map<number | undefined, Entry[]>>;
  readonly #bySlug: Map<string, Entry[]>;
  readonly #byRelatedId: Map<number, Entry[]>;
  readonly #byTranslationId: Map<number | undefined, Entry[]>;
  readonly #tallies = new LRUCache<string, Tally>({ max: TALLIES_KEPT });

  constructor(entries: ReadonlyMap<number, Entry> = new Map(), stamps: ReadonlyMap<number, string> = new Map()) {
    this.entries = entries;
    this.stamps = stamps;
    const all = [...entries.values()].sort(oldestFirst).reverse();
    this.#newestFirst = perLocale((locale) => all.filter((entry) => speaks(entry, locale)));
    this.#byCategory = perLocale((locale) => indexBy(this.#newestFirst[locale], (entry) => [homeTerm(entry)?.id]));
    this.#bySlug = indexBy(all, (entry) => [entry.slug]);
    this.#byRelatedId = indexBy(all, (entry) => entry.relatedIds);
    this.#byTranslationId = indexBy(all, (entry) => Object.values(entry.translations).filter((id) => id !== entry.id));
  }

  get size(): number {
    return this.entries.size;
  }

  get(id: number): Entry | undefined {
    return this.entries.get(id);
  }

  hasSeen(id: number): boolean {
    return this.stamps.has(id);
  }

  /** Newest first. */
  inLanguage(locale: Locale): Entry[] {
    return this.#newestFirst[locale];
  }

  /** Of the items that have these terms. Every page of a list asks the same, so the answers are kept. */
  tally(locale: Locale, termIds: TermIds): Tally {
    const key = locale + JSON.stringify(termIds);
    let tally = this.#tallies.get(key);
    if (!tally) {
      const items = this.inLanguage(locale).filter((entry) => hasTerms(entry, termIds));
      const byTermId = new Map<number, number>();
      for (const item of items) {
        for (const ids of Object.values(item.termIds))
          for (const id of ids) byTermId.set(id, (byTermId.get(id) ?? 0) + 1);
      }
      tally = { total: items.length, byTermId };
      this.#tallies.set(key, tally);
    }
    return tally;
  }

  withSlug(slug: string): Entry[] {
    return this.#bySlug.get(slug) ?? [];
  }

  naming(id: number): Entry[] {
    return this.#byRelatedId.get(id) ?? [];
  }

  /** Whichever of the two items holds the link. */
  translationOf(id: number, locale: Locale): number | undefined {
    return this.get(id)?.translations[locale] ?? this.#byTranslationId.get(id)?.find(({ lang }) => lang === locale)?.id;
  }

  /** The next older and next newer items in the same category. */
  neighbours(item: Summary, locale: Locale): { previous?: Entry; next?: Entry } {
    const peers = this.#byCategory[locale].get(homeTerm(item)?.id) ?? [];
    // A binary search for the first older one. The item itself may be too new to be here.
    let [from, to] = [0, peers.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (oldestFirst(peers[middle] ?? item, item) < 0) to = middle;
      else from = middle + 1;
    }
    const isOther = ({ id }: Entry) => id !== item.id;
    return {
      previous: peers.slice(from, from + 2).find(isOther),
      next: peers.slice(Math.max(from - 2, 0), from).findLast(isOther),
    };
  }
}
