import { type Locale, speaks } from '../../content/locales.ts';
import { type Facet, isSection, type Kind, type Summary } from '../../content/model.ts';
import { type Slice, uniqueBy } from '../../content/paging.ts';
import { hasTerms, type TermIds } from '../../content/terms.ts';
import { parseSummaries } from '../parse/summary.ts';
import type { Reader } from '../reader.ts';
import { POST_TYPES, summaryFields, TAXONOMIES } from '../schema.ts';
import { tag } from '../tags.ts';
import { callFor } from './absence.ts';
import { everyPage } from './every-page.ts';
import { readFacet } from './terms.ts';

interface ListRequest {
  kind: Kind;
  locale: Locale;
  termIds?: TermIds;
  page: number;
  size: number;
}

async function filterParams(
  reader: Reader,
  { kind, locale, termIds = {} }: ListRequest,
): Promise<Record<string, number>> {
  const params: Record<string, number> = {};
  if (!isSection(kind)) return params;
  for (const [facet, id] of Object.entries(termIds) as [Facet, number][]) {
    const names = TAXONOMIES[kind][facet] ?? [];
    const taxonomy = names.length > 1 ? (await readFacet(reader, kind, facet, locale)).taxonomy : names[0];
    if (taxonomy) params[taxonomy] = id;
  }
  return params;
}

/** One page of a list, as the service pages and filters it. A page past the end has no pages. */
export async function readList(reader: Reader, request: ListRequest): Promise<Slice<Summary>> {
  const { kind, locale, termIds = {}, page, size } = request;
  const filter = await filterParams(reader, request);
  const known = reader.source.catalogue.shelf(kind)?.tally(locale, termIds);
  const isPastKnownEnd = known && known.total <= (page - 1) * size;
  return reader.read({
    key: `list ${kind} ${locale} ${page} ${size} ${JSON.stringify(filter)}`,
    lane: isPastKnownEnd && (page > 1 || Object.keys(filter).length > 0) ? 'guess' : undefined,
    tags: () => [tag.kind(kind)],
    isMinor: ({ items }) => items.length === 0 || Object.keys(filter).length > 1,
    async fetch(call, context) {
      const params = { _fields: summaryFields(kind), lang: locale, ...filter, perPage: size, page };
      const answer = await callFor(kind, reader, call)(POST_TYPES[kind].path, params);
      // The service ignores filters that it does not know, `lang` among them.
      const items = parseSummaries(kind, answer.body, context).filter(
        (item) => speaks(item, locale) && hasTerms(item, termIds),
      );
      const rows = (answer.body as unknown[]).length;
      const pages = rows === 0 ? 0 : (answer.pages ?? page + Number(rows >= size));
      return { items, pages, total: (answer.total ?? rows) - (rows - items.length) };
    },
  });
}

/** WordPress cannot order by an exhibition's own dates, so they are read whole. */
export function readExhibitions(reader: Reader, locale: Locale): Promise<Summary[]> {
  return reader.read({
    key: `exhibitions ${locale}`,
    tags: () => [tag.kind('exhibition')],
    async fetch(call, context) {
      const params = { _fields: summaryFields('exhibition'), lang: locale };
      const all = await everyPage(callFor('exhibition', reader, call), POST_TYPES.exhibition.path, params, (body) =>
        parseSummaries('exhibition', body, context),
      );
      return uniqueBy(all, (item) => item.id).filter((item) => speaks(item, locale));
    },
  });
}
