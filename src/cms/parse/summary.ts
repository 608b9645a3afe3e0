import { z } from 'zod';
import type { Kind, Summary } from '../../content/model.ts';
import { taxonomiesOf } from '../schema.ts';
import { optionalPodsFile, podsPicture } from './files.ts';
import { plainText, shorten, withoutShortcodes } from './text.ts';
import * as value from './values.ts';

const EXCERPT_LENGTH = 200;

const guarded = z.object({ protected: z.boolean() }).optional().catch(undefined);
const termIds = value.listOf(z.union([value.id, z.object({ term_id: value.id }).transform((row) => row.term_id)]));

export const postRow = z.looseObject({
  id: value.id,
  slug: value.slug,
  date: value.dateTime,
  title: value.requiredRaw.transform(plainText),
  modified: value.dateTime.catch(''),
  status: z.string().catch('publish'),
  link: value.raw,
  lang: value.locale,
  translations: value.translations,
  thumbnail: optionalPodsFile,
  show_date: value.day,
  date_end: value.day,
  address: value.text,
  curator: value.text,
  source: value.text,
  time: value.text,
});
export type PostRow = z.infer<typeof postRow>;

export function isPublic(row: PostRow): boolean {
  return row.status === 'publish' && !guarded.parse(row.content)?.protected && !guarded.parse(row.excerpt)?.protected;
}

function termIdsOf(kind: Kind, row: PostRow): Summary['termIds'] {
  const entries = taxonomiesOf(kind).map(
    ([facet, names]) => [facet, names.flatMap((name) => termIds.parse(row[name]))] as const,
  );
  // A grown array keeps spare room, which adds up in a catalogue of thousands. A copy has none.
  return Object.fromEntries(entries.filter(([, ids]) => ids.length > 0).map(([facet, ids]) => [facet, ids.slice()]));
}

export function summaryOf(kind: Kind, row: PostRow, { links, onItem }: value.ParseContext): Summary {
  onItem?.(kind, row.id);
  // A news item's link can be its source, whose path says nothing about our languages.
  const lang = row.lang ?? (kind === 'news' && links.external(row.link) ? undefined : links.localeOf(row.link));
  const picture = podsPicture(row.thumbnail, links);
  const excerpt = withoutShortcodes(value.text.parse(row.excerpt)).replace(/ ?\[…\]$/, '…');
  return {
    id: row.id,
    kind,
    slug: row.slug,
    lang,
    translations: row.translations,
    title: row.title || row.slug,
    excerpt: shorten(links.inText(excerpt, lang).trim(), EXCERPT_LENGTH),
    date: row.date,
    modified: row.modified || row.date,
    picture: picture && { src: picture.src },
    termIds: termIdsOf(kind, row),
    startDate: row.show_date,
    endDate: row.date_end < row.show_date ? '' : row.date_end,
    venue: row.address,
    curator: row.curator,
    credit: /^(https?:)?\/\/\S+$/i.test(row.source) ? '' : links.inText(row.source, lang),
    year: /^0000/.test(row.time) ? '' : row.time,
  };
}

/** The public items of a list answer. */
export function parseSummaries(kind: Kind, body: unknown, context: value.ParseContext): Summary[] {
  const rows = value.parseRows(body, postRow, context.log);
  return rows.filter(isPublic).map((row) => summaryOf(kind, row, context));
}
