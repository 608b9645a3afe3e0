import type { Facet, Section, Summary, Term } from './model.ts';

/** A section's terms in one language. */
export type Vocabulary = Partial<Record<Facet, Term[]>>;
export type TermIds = Partial<Record<Facet, number>>;

/** The number in a label such as `2021` or `2021年`. */
export function numberIn(label: string): number | undefined {
  const digits = /\d+/.exec(label)?.[0];
  return digits === undefined ? undefined : Number(digits);
}

/** Descending by the number in the label. Labels without one come last, in the order given. */
export function byNumberDescending(a: Term, b: Term): number {
  return (numberIn(b.label) ?? -1) - (numberIn(a.label) ?? -1);
}

export function decadeOf(year: string): string {
  return /^\d{4}$/.test(year) ? `${year.slice(0, 3)}0` : '';
}

export function termsOf(item: Summary, facet: Facet, vocabulary: Vocabulary): Term[] {
  return (item.termIds[facet] ?? []).flatMap((id) => vocabulary[facet]?.find((term) => term.id === id) ?? []);
}

export function hasTerms(item: Summary, wanted: TermIds): boolean {
  for (const facet in wanted) {
    const id = wanted[facet as Facet];
    if (id !== undefined && !item.termIds[facet as Facet]?.includes(id)) return false;
  }
  return true;
}

/** The term in an item's address: its first category, but for news the last one, or else the year. */
export function homeTerm(item: Summary): { facet: Facet; id: number } | undefined {
  const category = item.termIds.category?.at(item.kind === 'news' ? -1 : 0);
  if (category !== undefined) return { facet: 'category', id: category };
  const year = item.kind === 'news' ? item.termIds.year?.[0] : undefined;
  return year === undefined ? undefined : { facet: 'year', id: year };
}

/** Stands in for a category that is known only by its id. */
export function unnamedTerm(id: number): Term {
  return { id, slug: `cate-${id}`, label: '', translations: {}, introduction: '' };
}

export function categoryOf(item: Summary, vocabulary: Vocabulary): Term | undefined {
  const home = homeTerm(item);
  return home && (vocabulary[home.facet]?.find(({ id }) => id === home.id) ?? unnamedTerm(home.id));
}

/** The year that an item belongs to, which is often not the year in which it was posted. */
export function yearOf(item: Summary, vocabulary: Vocabulary): string {
  const ownYear = item.startDate || item.year || termsOf(item, 'year', vocabulary)[0]?.label || '';
  return /\d{4}/.exec(ownYear)?.[0] ?? item.date.slice(0, 4);
}

/** The facets that each section's items have, tags aside. */
export const SECTION_FACETS: Record<Section, Facet[]> = {
  works: ['category', 'year', 'material'],
  exhibition: ['category', 'year'],
  literature: ['category', 'year', 'letter'],
  publication: ['category', 'year'],
  news: ['category', 'year'],
};
