import { dateRange, formatDay } from '../../content/dates.ts';
import type { Link } from '../../content/display.ts';
import type { Locale } from '../../content/locales.ts';
import { type Facet, type Item, isSection } from '../../content/model.ts';
import { termsOf, type Vocabulary, yearOf } from '../../content/terms.ts';
import { listHref } from '../list/selection.ts';
import type { Fact, ItemData } from './data.ts';

const FACT_ORDER: Record<ItemData['kind'], Fact['name'][]> = {
  works: ['year', 'material', 'category'],
  exhibition: ['dates', 'venue', 'curator', 'category', 'year'],
  literature: ['year', 'category', 'material', 'source'],
  publication: ['year', 'publisher', 'category'],
  news: ['date', 'category', 'year', 'source'],
  brand: [],
  article: ['date', 'source'],
};

/** Each of the item's terms, leading to the items that share it. */
export function termLinks(item: Item, facet: Facet, vocabulary: Vocabulary, locale: Locale): Link[] {
  const { kind } = item;
  if (!isSection(kind)) return [];
  return termsOf(item, facet, vocabulary).map((term) => ({
    label: term.label,
    href: listHref(locale, kind, { [facet]: term }),
  }));
}

export function factsOf(kind: ItemData['kind'], item: Item, vocabulary: Vocabulary, locale: Locale): Fact[] {
  const plain = (label: string) => (label ? [{ label }] : []);
  const links = (facet: Facet) => termLinks(item, facet, vocabulary, locale);
  const year = yearOf(item, vocabulary);
  const years = links('year').filter(({ label }) => !item.year || label.includes(year));
  const values: Record<Fact['name'], Fact['values']> = {
    year: years.length > 0 || kind === 'exhibition' || kind === 'news' ? years : plain(year),
    // Read has no material filter to lead to.
    material: kind === 'works' ? links('material') : links('material').map(({ label }) => ({ label })),
    category: links('category'),
    dates: plain(dateRange(item)),
    venue: plain(item.venue),
    curator: plain(item.curator),
    date: plain(formatDay(item.date)),
    publisher: plain(item.credit),
    source: plain(item.credit),
  };
  return FACT_ORDER[kind].map((name) => ({ name, values: values[name] })).filter((fact) => fact.values.length > 0);
}
