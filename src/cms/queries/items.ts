import { type Locale, otherLocale, speaks } from '../../content/locales.ts';
import type { Item, Kind, Summary } from '../../content/model.ts';
import { chunksOf } from '../../content/paging.ts';
import { isSlug } from '../../content/paths.ts';
import { CmsError } from '../errors.ts';
import { itemOf } from '../parse/item.ts';
import { relatedIdsOf } from '../parse/related.ts';
import { isPublic, parseSummaries, postRow } from '../parse/summary.ts';
import { parseRows } from '../parse/values.ts';
import type { Query, Reader } from '../reader.ts';
import { itemFields, POST_TYPES, summaryFields } from '../schema.ts';
import { tag } from '../tags.ts';
import { callFor } from './absence.ts';
import { MAX_PER_PAGE } from './every-page.ts';

async function lookUp(
  reader: Reader,
  kind: Kind,
  slug: string,
  locale: Locale,
  lane?: 'guess',
): Promise<Item | undefined> {
  const found = await reader.read<{ item: Item; relatedIds: number[] } | undefined>({
    key: `item ${kind} ${locale} ${slug}`,
    lane,
    tags: (value) => [tag.slug(kind, slug), ...(value ? [value.item.id, ...value.relatedIds].map(tag.item) : [])],
    isMinor: (value) => value === undefined,
    async fetch(call, context) {
      const { body } = await callFor(
        kind,
        reader,
        call,
      )(POST_TYPES[kind].path, { _fields: itemFields(kind), slug, lang: locale });
      const rows = parseRows(body, postRow, context.log);
      if (rows.length === 0 && (body as unknown[]).length > 0)
        throw new CmsError('bad-answer', 'The item is malformed');
      const matches = rows
        .filter((row) => row.slug === slug && isPublic(row))
        .map((row) => ({ item: itemOf(kind, row, locale, context), relatedIds: relatedIdsOf(kind, row) }));
      // A service that ignores `lang` answers with both languages' items.
      return matches.find(({ item }) => item.lang === locale) ?? matches.find(({ item }) => !item.lang) ?? matches[0];
    },
  });
  return found?.item;
}

/** The item with this slug in the given language, or else in the other. */
export async function findItem(reader: Reader, kind: Kind, slug: string, locale: Locale): Promise<Item | undefined> {
  const known = reader.source.catalogue.shelf(kind)?.withSlug(slug);
  reader.tags.add(tag.slug(kind, slug));
  // WordPress would read a comma as a list of slugs, and an empty slug as all of them.
  if (!isSlug(slug) && !known?.length) return undefined;
  // It may have been published since the catalogue last looked.
  if (known?.length === 0) return lookUp(reader, kind, slug, locale, 'guess');
  const own =
    known && !known.some((item) => speaks(item, locale)) ? undefined : await lookUp(reader, kind, slug, locale);
  return own ?? lookUp(reader, kind, slug, otherLocale(locale));
}

/** The public items among these ids, in any language: from the catalogue once it has the kind. */
export async function readSummaries(
  reader: Reader,
  kind: Kind,
  ids: number[],
  lane?: Query<unknown>['lane'],
): Promise<Summary[]> {
  for (const id of ids) reader.tags.add(tag.item(id));
  const shelf = reader.source.catalogue.shelf(kind);
  const known = ids.flatMap((id) => shelf?.get(id) ?? []);
  const unknown = ids.filter((id) => !shelf?.hasSeen(id));
  const read = (include: number[]) =>
    reader.read({
      key: `summaries ${kind} ${include}`,
      lane,
      tags: () => include.map(tag.item),
      isMinor: () => lane !== undefined,
      async fetch(call, context) {
        const params = { _fields: summaryFields(kind), include, orderby: 'include', perPage: MAX_PER_PAGE };
        return parseSummaries(kind, (await call(POST_TYPES[kind].path, params)).body, context);
      },
    });
  return [...known, ...(await Promise.all(chunksOf(unknown, MAX_PER_PAGE).map(read))).flat()];
}

export async function findTranslation(reader: Reader, item: Summary, locale: Locale): Promise<Summary | undefined> {
  // The catalogue hears of a new translation through the translation, while the item itself stays cached.
  const id = reader.source.catalogue.shelf(item.kind)?.translationOf(item.id, locale) ?? item.translations[locale];
  if (id === undefined || id === item.id) return undefined;
  return (await readSummaries(reader, item.kind, [id]))[0];
}
