import type { Choice, Filter } from '../../content/display.ts';
import type { Listing, Selection } from '../../content/listing.ts';
import { groupBy } from '../../content/lists.ts';
import type { Locale } from '../../content/locales.ts';
import type { Facet, Section, Term } from '../../content/model.ts';
import { decadeOf, yearOfTerm } from '../../content/years.ts';
import { listHref } from '../links.ts';

export interface Browsing {
  locale: Locale;
  section: Section;
  listing: Listing;
  selection: Selection;
}

/** The choice that lifts the facet, and its terms that lead somewhere, each counted under the other filters. */
function choicesOf(facet: Facet, { locale, section, listing, selection }: Browsing) {
  const left = listing.select({ ...selection, [facet]: undefined });
  const countOf = listing.counter(left);
  const choice = (term: Term | undefined, count: number): Choice => ({
    label: term?.label ?? '',
    href: listHref(locale, section, { ...selection, [facet]: term }),
    active: selection[facet]?.id === term?.id,
    count,
  });
  const terms = listing.terms(facet).flatMap((term) => {
    const count = countOf(term);
    return count > 0 || selection[facet] === term ? { term, choice: choice(term, count) } : [];
  });
  return { all: choice(undefined, left.length), terms };
}

export function tabsOf(facet: Facet, browsing: Browsing, allLabel: string): Choice[] {
  const { all, terms } = choicesOf(facet, browsing);
  return [{ ...all, label: allLabel }, ...terms.map(({ choice }) => choice)];
}

export function filterOf(facet: Facet, browsing: Browsing): Filter | undefined {
  const { all, terms } = choicesOf(facet, browsing);
  const byDecade = groupBy(terms, ({ term }) => {
    const year = facet === 'year' ? yearOfTerm(term) : undefined;
    return [year === undefined ? undefined : decadeOf(year)];
  });
  const groups = [...byDecade].map(([label, within]) => ({ label, choices: within.map(({ choice }) => choice) }));
  return groups.length > 0 ? { facet, clearHref: all.href, groups } : undefined;
}
