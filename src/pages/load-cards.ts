import { readVocabulary } from '../cms/queries/terms.ts';
import { dateRange, exhibitionStatus, formatDay } from '../content/dates.ts';
import type { Card, Paged } from '../content/display.ts';
import type { Locale } from '../content/locales.ts';
import { type Facet, isSection, type Kind, type Summary } from '../content/model.ts';
import { uniqueBy } from '../content/paging.ts';
import { ALL, detailPath, itemPath } from '../content/paths.ts';
import { categoryOf, termsOf, type Vocabulary, yearOf } from '../content/terms.ts';
import type { LoadContext } from './loader.ts';

/** The terms that a card's address and caption need. */
const CARD_FACETS: Partial<Record<Kind, Facet[]>> = {
  works: ['category', 'year', 'material'],
  exhibition: ['category'],
  literature: ['category', 'year'],
  publication: ['category', 'year'],
  news: ['category', 'year'],
};

export async function cardVocabulary(
  { reader }: Pick<LoadContext, 'reader'>,
  kind: Kind,
  locale: Locale,
): Promise<Vocabulary> {
  return isSection(kind) ? readVocabulary(reader, kind, CARD_FACETS[kind] ?? [], locale) : {};
}

export function hrefOf(item: Summary, vocabulary: Vocabulary, locale: Locale): string {
  const category = categoryOf(item, vocabulary);
  if (category) return itemPath(item.lang ?? locale, item, category.slug);
  // Straight after the section, a slug that also names a list would lead to that list.
  const lists = [...(vocabulary.category ?? []), ...(vocabulary.year ?? [])];
  const isTaken = item.slug === ALL || lists.some(({ slug }) => slug === item.slug);
  return (isTaken ? detailPath : itemPath)(item.lang ?? locale, item);
}

export function cardOf(context: LoadContext, item: Summary, vocabulary: Vocabulary): Card {
  const { id, kind, title, picture } = item;
  const labels = (facet: Facet) =>
    termsOf(item, facet, vocabulary)
      .map(({ label }) => label)
      .join(', ') || undefined;
  const lang = item.lang === context.locale ? undefined : item.lang;
  const card = {
    id,
    kind,
    href: hrefOf(item, vocabulary, context.locale),
    title,
    lang,
    picture,
    year: yearOf(item, vocabulary),
  };
  if (kind === 'works') return { ...card, material: labels('material') };
  const category = labels('category');
  if (kind === 'exhibition') {
    const [date, venue] = [dateRange(item) || undefined, item.venue || undefined];
    return { ...card, category, date, venue, status: exhibitionStatus(item, context.today()) };
  }
  const credit = item.credit || undefined;
  if (kind === 'publication') return { ...card, category, credit };
  return { ...card, category, credit, date: formatDay(item.date), excerpt: item.excerpt || undefined };
}

/** Cards for items of any kinds and languages. */
export async function loadCards(context: LoadContext, items: Summary[]): Promise<Card[]> {
  const shelfOf = ({ kind, lang = context.locale }: Summary) => `${kind} ${lang}`;
  const reading = uniqueBy(items, shelfOf).map(
    async (item) => [shelfOf(item), await cardVocabulary(context, item.kind, item.lang ?? context.locale)] as const,
  );
  const vocabularies = new Map(await Promise.all(reading));
  return items.map((item) => cardOf(context, item, vocabularies.get(shelfOf(item)) ?? {}));
}

/** Undefined for a page past the end. An empty list still has its first page. */
export function pagedOf<T extends { id: number }>(
  items: T[],
  page: number,
  pages: number,
  hrefOfPage: (page: number) => string,
): Paged<T> | undefined {
  if (page > Math.max(pages, 1)) return undefined;
  return {
    items,
    page,
    previousHref: page > 1 ? hrefOfPage(page - 1) : undefined,
    nextHref: page < pages ? hrefOfPage(page + 1) : undefined,
  };
}
