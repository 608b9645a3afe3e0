import type { Locale } from '../../content/locales.ts';
import { FACETS, type Facet, type Section, type Term } from '../../content/model.ts';
import { ALL, localePath, type QueryValues, withQuery } from '../../content/paths.ts';
import type { TermIds, Vocabulary } from '../../content/terms.ts';

/** The terms that narrow a list. */
export type Selection = Partial<Record<Facet, Term>>;

/** How each section is browsed: by its tabs, then by its filters. */
export const BROWSING: Record<Section, { tabs: Facet; filters: Facet[] }> = {
  works: { tabs: 'category', filters: ['year', 'material'] },
  exhibition: { tabs: 'category', filters: ['year'] },
  literature: { tabs: 'category', filters: ['year', 'letter'] },
  publication: { tabs: 'category', filters: ['year'] },
  news: { tabs: 'year', filters: [] },
};

/** The facets whose terms can stand in a list's path. */
export function pathFacets(section: Section): Facet[] {
  return [...new Set<Facet>(['category', BROWSING[section].tabs])];
}

export function selectedTerms(selection: Selection): [Facet, Term][] {
  return FACETS.filter((facet) => selection[facet]).map((facet) => [facet, selection[facet] as Term]);
}

export function idsOf(selection: Selection): TermIds {
  return Object.fromEntries(selectedTerms(selection).map(([facet, term]) => [facet, term.id]));
}

/** The category, or failing that the tab, goes in the path; the rest goes in the query. */
export function listHref(locale: Locale, section: Section, selection: Selection, page = 1): string {
  const inPath = selection.category ? 'category' : BROWSING[section].tabs;
  // The bare address of works redirects to a category.
  const segment = selection[inPath]?.slug ?? (section === 'works' ? ALL : undefined);
  const query: QueryValues = { page };
  for (const [facet, term] of selectedTerms(selection)) if (facet !== inPath) query[facet] = term.slug;
  return withQuery(segment ? localePath(locale, section, segment) : localePath(locale, section), query);
}

/** The term's counterpart among the given ones, which are in that language. */
export function counterpart(term: Term, terms: Term[] | undefined, locale: Locale): Term | undefined {
  const id = term.translations[locale];
  return terms?.find((other) => other.id === id) ?? terms?.find((other) => other.slug === term.slug);
}

/** Terms that the other language lacks are left out. */
export function translateSelection(selection: Selection, vocabulary: Vocabulary, locale: Locale): Selection {
  return Object.fromEntries(
    selectedTerms(selection).map(([facet, term]) => [facet, counterpart(term, vocabulary[facet], locale)]),
  );
}
