/** Finding and sorting the works of one language by their records. */
import type { Content } from './content.ts';
import { LANGUAGE_TAGS, type Locale } from './locales.ts';
import type { Item } from './model.ts';
import { nameSlug } from './names.ts';
import type { Size } from './size.ts';

/** Each range's lower and upper bound, under their names in the address. Both are inclusive. */
export const RANGES = {
  year: ['year_from', 'year_to'],
  height: ['min_height', 'max_height'],
  width: ['min_width', 'max_width'],
} as const;
export type Bound = (typeof RANGES)[keyof typeof RANGES][number];

/** The first is the order of every list: newest first. */
export const SORTS = ['year', 'oldest', 'title', 'size', 'smallest', 'number'] as const;
export type Sort = (typeof SORTS)[number];

export interface Criteria extends Partial<Record<Bound, number>> {
  /** As `nameSlug` gives it. */
  collection?: string;
}

interface Entry {
  years: number[];
  size?: Size;
  collection: string;
}

/** With neither bound, even a work whose value is unknown is within. */
function isWithin(value: number | undefined, low?: number, high?: number): boolean {
  if (value === undefined) return low === undefined && high === undefined;
  return value >= (low ?? value) && value <= (high ?? value);
}

export class Catalogue {
  /** Their names, by slug. */
  readonly collections = new Map<string, string>();
  readonly #entries = new Map<Item, Entry>();
  readonly #orders = new Map<Sort, Item[]>();
  readonly #locale: Locale;

  constructor(content: Content, locale: Locale) {
    this.#locale = locale;
    const slugs = new Map<string, string>();
    for (const item of content.listing('works', locale).items) {
      const collection = slugs.get(item.collection) ?? nameSlug(item.collection);
      slugs.set(item.collection, collection);
      if (collection && !this.collections.has(collection)) this.collections.set(collection, item.collection);
      this.#entries.set(item, { years: content.yearsOf(item), size: content.sizeOf(item), collection });
    }
  }

  collectionOf(item: Item): string {
    return this.#entries.get(item)?.collection ?? '';
  }

  sizeOf(item: Item): Size | undefined {
    return this.#entries.get(item)?.size;
  }

  /** A work of several years is within a range if any of them is. */
  select(works: Item[], criteria: Criteria): Item[] {
    if (Object.values(criteria).every((value) => value === undefined)) return works;
    const { year_from, year_to, min_height, max_height, min_width, max_width, collection } = criteria;
    return works.filter((item) => {
      const { years = [], size, collection: own } = this.#entries.get(item) ?? {};
      return (
        (collection === undefined || own === collection) &&
        isWithin(size?.[0], min_height, max_height) &&
        isWithin(size?.[1], min_width, max_width) &&
        (isWithin(years[0], year_from, year_to) || years.some((year) => isWithin(year, year_from, year_to)))
      );
    });
  }

  sorted(works: Item[], sort: Sort): Item[] {
    if (sort === 'year') return works;
    const order = this.#orders.get(sort) ?? this.#order(sort);
    this.#orders.set(sort, order);
    const wanted = new Set(works);
    return order.filter((item) => wanted.has(item));
  }

  /** Works that lack what is sorted by come last. Chinese titles go by pinyin, and 1997.2 comes before 1997.10. */
  #order(sort: Exclude<Sort, 'year'>): Item[] {
    const { compare } = new Intl.Collator(LANGUAGE_TAGS[this.#locale], { numeric: true });
    const sortKey = (item: Item, { years, size = [0, 0] }: Entry): string | number => {
      if (sort === 'title') return item.title.replace(/^[\p{P}\s]+/u, '');
      if (sort === 'number') return item.catalogueNumber;
      if (sort === 'oldest') return years[0] ?? 0;
      return size[0] * size[1] * (sort === 'size' ? -1 : 1);
    };
    const rows = [...this.#entries].map(([item, entry]) => ({ item, value: sortKey(item, entry) }));
    return (sort === 'oldest' ? rows.reverse() : rows)
      .sort(
        ({ value: a }, { value: b }) =>
          Number(!a) - Number(!b) || (typeof a === 'string' ? compare(a, String(b)) : a - Number(b)),
      )
      .map(({ item }) => item);
  }
}
