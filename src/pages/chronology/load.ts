import { groupBy } from '../../content/lists.ts';
import type { Section } from '../../content/model.ts';
import { decadeOf, yearOfTerm } from '../../content/years.ts';
import { cardOf } from '../cards.ts';
import { inBothLanguages } from '../frame.ts';
import { listHref } from '../links.ts';
import type { LoadContext, Loader } from '../loader.ts';
import type { ChronologyYear, YearGroup } from './Year.tsx';

/** A year shows only this many of each, so the page grows with the years and not with the items. */
const SHOWN = { works: 5, exhibition: 4, publication: 3, literature: 3 } satisfies Partial<Record<Section, number>>;

function groupsByYear(context: LoadContext, section: keyof typeof SHOWN): Map<number, YearGroup> {
  const listing = context.content.listing(section, context.locale);
  const groups = new Map<number, YearGroup>();
  for (const term of listing.terms('year')) {
    const [year, all] = [yearOfTerm(term), listing.select({ year: term })];
    if (!year || all.length === 0) continue;
    const items = all.slice(0, SHOWN[section]).map((item) => {
      const { id, title, href, picture, venue } = cardOf(context, item);
      return section === 'works' ? { id, title, href, picture } : { id, title, href, venue };
    });
    groups.set(year, { section, items, total: all.length, href: listHref(context.locale, section, { year: term }) });
  }
  return groups;
}

export const loadChronology: Loader = (context) => {
  const sections = (['works', 'exhibition', 'publication', 'literature'] as const).map((section) =>
    groupsByYear(context, section),
  );
  const [works, ...events] = sections;
  const years = [...new Set(sections.flatMap((groups) => [...groups.keys()]))].sort().reverse();
  const yearOf = (year: number): ChronologyYear => ({
    year: String(year),
    works: works?.get(year),
    events: events.flatMap((groups) => groups.get(year) ?? []),
  });
  const byDecade = groupBy(years, (year) => [decadeOf(year)]);
  const decades = [...byDecade].map(([decade, within]) => ({ decade, years: within.map(yearOf) }));
  return { ...inBothLanguages(context), data: { screen: 'chronology', decades }, title: context.t('nav.chronology') };
};
