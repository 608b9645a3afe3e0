import { fold, plainForm } from '../../cms/catalogue/fold.ts';
import { everyItem } from '../../cms/catalogue/lookups.ts';
import { searchService } from '../../cms/queries/search.ts';
import { type Locale, speaks } from '../../content/locales.ts';
import { KINDS, type Kind, type Summary } from '../../content/model.ts';
import { uniqueBy } from '../../content/paging.ts';
import { ABOUT_SLUG } from '../../content/paths.ts';
import { cardVocabulary } from '../load-cards.ts';
import type { LoadContext } from '../loader.ts';

/** How long to wait for the service when the catalogue could answer alone. */
const PATIENCE_MS = 2500;

/** The service's results in any language. Undefined when it failed and the catalogue stands in. */
export async function askService({ reader, locale }: LoadContext, query: string): Promise<Summary[] | undefined> {
  const forms = [...new Set([plainForm(query), query.normalize('NFKC')])];
  const asking = Promise.all(forms.map((form) => searchService(reader, form, locale))).then((results) =>
    results.flat(),
  );
  if (!reader.source.catalogue.ready) return asking;
  return reader.optional(reader.inTime(asking, PATIENCE_MS), undefined, 'Searching the catalogue alone');
}

async function searchShelf(context: LoadContext, kind: Kind, words: string[], locale: Locale): Promise<Summary[]> {
  const entries = everyItem(context.reader, kind, locale);
  if (!entries?.length) return [];
  const { year = [], material = [] } = await cardVocabulary(context, kind, locale);
  const terms = [...year, ...material].map(({ id, label }) => ({ id, label: fold(label) }));
  const tests = words.map((word) => {
    const termIds = new Set(terms.filter(({ label }) => label.includes(word)).map(({ id }) => id));
    const hasTerm = (ids?: number[]) => termIds.size > 0 && ids?.some((id) => termIds.has(id));
    return (entry: (typeof entries)[number]) =>
      entry.foldedTitle.includes(word) ||
      entry.foldedDetails.includes(word) ||
      hasTerm(entry.termIds.year) ||
      hasTerm(entry.termIds.material) ||
      // Works and texts are dated by their year terms, not by when they were posted.
      word === (entry.startDate || entry.year || (entry.termIds.year ? '' : entry.date)).slice(0, 4);
  });
  return entries.filter((entry) => tests.every((test) => test(entry)));
}

function isAbout({ reader }: LoadContext, page: Summary): boolean {
  const originals = reader.source.catalogue.shelf('page')?.withSlug(ABOUT_SLUG) ?? [];
  return page.slug === ABOUT_SLUG || originals.some(({ id }) => Object.values(page.translations).includes(id));
}

/** The service's results and the catalogue's in one language, title matches first. */
export async function findMatches(
  context: LoadContext,
  words: string[],
  fromService: Summary[],
  locale: Locale,
): Promise<Summary[]> {
  const fromCatalogue = await Promise.all(KINDS.map((kind) => searchShelf(context, kind, words, locale)));
  const matches = uniqueBy([...fromService, ...fromCatalogue.flat()], ({ id }) => id).filter(
    (item) => speaks(item, locale) && (item.kind !== 'page' || isAbout(context, item)),
  );
  const phrase = words.join(' ');
  const rankOf = (item: Summary) => {
    const title = 'foldedTitle' in item ? String(item.foldedTitle) : fold(item.title);
    if (title === phrase) return 0;
    return words.every((word) => title.includes(word)) ? 1 : 2;
  };
  return matches
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
