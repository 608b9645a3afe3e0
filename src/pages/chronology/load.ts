import { awaitCatalogue, everyItem } from '../../cms/catalogue/lookups.ts';
import { readVocabulary } from '../../cms/queries/terms.ts';
import type { Section, Summary } from '../../content/model.ts';
import { decadeOf, numberIn, yearOf } from '../../content/terms.ts';
import { listHref } from '../list/selection.ts';
import { hrefOf } from '../load-cards.ts';
import { inBothLanguages } from '../load-frame.ts';
import type { LoadContext, Loader } from '../loader.ts';
import type { ChronologyYear, YearGroup } from './data.ts';

/** A year shows only this many of each, so the page grows with the years and not with the items. */
const SHOWN = { works: 5, exhibition: 4, publication: 3, literature: 3 } satisfies Partial<Record<Section, number>>;

async function groupsByYear(context: LoadContext, section: keyof typeof SHOWN): Promise<Map<string, YearGroup>> {
  const { reader, locale } = context;
  const vocabulary = await readVocabulary(reader, section, ['category', 'year'], locale);
  const entryOf = (item: Summary) => ({
    id: item.id,
    title: item.title,
    href: hrefOf(item, vocabulary, locale),
    ...(section === 'works' ? { picture: item.picture } : { venue: item.venue || undefined }),
  });
  const groups = new Map<string, YearGroup>();
  for (const item of everyItem(reader, section, locale) ?? []) {
    const year = yearOf(item, vocabulary);
    let group = groups.get(year);
    if (!group) {
      const term = vocabulary.year?.find(({ label }) => numberIn(label) === Number(year));
      group = { section, items: [], total: 0, href: listHref(locale, section, { year: term }) };
      groups.set(year, group);
    }
    if (++group.total <= SHOWN[section]) group.items.push(entryOf(item));
  }
  return groups;
}

export const loadChronology: Loader = async (context) => {
  await awaitCatalogue(context.reader);
  const sections = await Promise.all(
    (['works', 'exhibition', 'publication', 'literature'] as const).map((section) => groupsByYear(context, section)),
  );
  const [works, ...events] = sections;
  const years = [...new Set(sections.flatMap((groups) => [...groups.keys()]))]
    .sort()
    .reverse()
    .map(
      (year): ChronologyYear => ({
        year,
        works: works?.get(year),
        events: events.flatMap((groups) => groups.get(year) ?? []),
      }),
    );
  const decades = [...new Set(years.map(({ year }) => decadeOf(year)))].map((decade) => ({
    decade,
    years: years.filter(({ year }) => decadeOf(year) === decade),
  }));
  return { ...inBothLanguages(context), data: { screen: 'chronology', decades }, title: context.t('nav.chronology') };
};
