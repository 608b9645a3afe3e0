/** What pages ask the catalogue. Each answer notes on the reader what it depends on. */
import type { Locale } from '../../content/locales.ts';
import { type Item, type Kind, SECTIONS, type Summary } from '../../content/model.ts';
import { uniqueBy } from '../../content/paging.ts';
import type { TermIds } from '../../content/terms.ts';
import { oldestPostFirst } from '../parse/related.ts';
import type { Reader } from '../reader.ts';
import { tag } from '../tags.ts';
import type { Entry, Tally } from './shelf.ts';

function noting<T extends Summary>(reader: Reader, items: T[]): T[] {
  for (const { id } of items) reader.tags.add(tag.item(id));
  return items;
}

/** Newest first. Undefined until the catalogue has read the kind. */
export function everyItem(reader: Reader, kind: Kind, locale: Locale): Entry[] | undefined {
  reader.tags.add(tag.kind(kind));
  return reader.source.catalogue.shelf(kind)?.inLanguage(locale);
}

/** Counts the items that have these terms. Undefined until the catalogue has read the kind. */
export function tallyOf(reader: Reader, kind: Kind, locale: Locale, termIds: TermIds = {}): Tally | undefined {
  reader.tags.add(tag.kind(kind));
  return reader.source.catalogue.shelf(kind)?.tally(locale, termIds);
}

/** For the few pages that are nothing without the catalogue. */
export async function awaitCatalogue(reader: Reader): Promise<void> {
  const { catalogue } = reader.source;
  if (catalogue.ready) return;
  await reader.inTime(catalogue.whenReady);
}

/** The items that this one names, and those that name it, oldest first. */
export function relatedBothWays(reader: Reader, item: Item, locale: Locale): Summary[] {
  const { catalogue } = reader.source;
  const naming = [...SECTIONS, 'article' as const].flatMap((kind) => catalogue.shelf(kind)?.naming(item.id) ?? []);
  const related = [...item.related, ...naming].filter(({ id, lang = locale }) => id !== item.id && lang === locale);
  return noting(reader, uniqueBy(related, ({ id }) => id).sort(oldestPostFirst));
}

/** The service's own previous and next when it names them; else the neighbours by date. */
export function neighboursOf(reader: Reader, item: Item, locale: Locale): { previous?: Summary; next?: Summary } {
  const shelf = reader.source.catalogue.shelf(item.kind);
  const byDate = shelf?.neighbours(item, locale);
  const named = (slug: string | undefined): Summary | undefined => {
    if (!slug) return undefined;
    reader.tags.add(tag.slug(item.kind, slug));
    // Only the catalogue can say that the named item is public.
    return shelf?.withSlug(slug).find(({ lang = locale }) => lang === locale);
  };
  const previous = named(item.previousSlug) ?? byDate?.previous;
  const next = named(item.nextSlug) ?? byDate?.next;
  noting(
    reader,
    [previous, next].flatMap((neighbour) => neighbour ?? []),
  );
  return { previous, next };
}
