import { z } from 'zod';
import { compareText } from '../../content/dates.ts';
import { isSection, type Kind, type Summary } from '../../content/model.ts';
import { kindOfType, relationFields } from '../schema.ts';
import { type PostRow, postRow, summaryOf } from './summary.ts';
import * as value from './values.ts';

const relatedRow = z.looseObject({
  ID: value.id,
  post_type: z.string(),
  post_status: z.string(),
  language: value.listOf(z.object({ slug: z.string() })),
});

const relatedId = z.union([value.id, z.object({ ID: value.id }).transform((row) => row.ID)]);

function entriesOf(kind: Kind, row: PostRow): unknown[] {
  return relationFields(kind).flatMap((field) => value.list.parse(row[field]));
}

/** Related entries are database rows, complete with drafts and protected bodies. Only a summary is taken. */
function relatedSummary(entry: unknown, context: value.ParseContext): Summary | undefined {
  // A field can be set to give bare ids or titles.
  if (typeof entry !== 'object') return undefined;
  const related = relatedRow.safeParse(entry).data;
  // A draft has no slug yet, which does not make it malformed.
  if (related && (related.post_status !== 'publish' || related.post_password)) return undefined;
  const post =
    related &&
    postRow.safeParse({
      ...related,
      id: related.ID,
      slug: related.post_name,
      date: related.post_date,
      title: related.post_title,
      lang: related.language[0]?.slug,
    }).data;
  if (!related || !post) {
    context.log.warn({ event: 'cms.malformed', id: related?.ID }, 'Dropped a malformed related item');
    return undefined;
  }
  const kind = kindOfType(related.post_type);
  return isSection(kind) ? summaryOf(kind, post, context) : undefined;
}

export function oldestPostFirst(a: Summary, b: Summary): number {
  return compareText(a.date, b.date) || a.id - b.id;
}

export function relatedOf(kind: Kind, row: PostRow, context: value.ParseContext): Summary[] {
  return entriesOf(kind, row)
    .flatMap((entry) => relatedSummary(entry, context) ?? [])
    .sort(oldestPostFirst);
}

/** Every id that the item names, public or not. */
export function relatedIdsOf(kind: Kind, row: PostRow): number[] {
  return entriesOf(kind, row).flatMap((entry) => relatedId.safeParse(entry).data ?? []);
}
