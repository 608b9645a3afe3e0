import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import type { Locale } from '../../content/locales.ts';
import type { Item, Kind } from '../../content/model.ts';
import { uniqueBy } from '../../content/paging.ts';
import { sanitiseBody, sanitiseField } from './body.ts';
import { podsFile, podsPicture } from './files.ts';
import { relatedOf } from './related.ts';
import { type PostRow, summaryOf } from './summary.ts';
import { ADDRESS } from './text.ts';
import * as value from './values.ts';

const neighbour = z
  .union([value.slug, z.object({ slug: value.slug }).transform((post) => post.slug)])
  .optional()
  .catch(undefined);

const details = z.object({
  content: value.raw,
  introduction: value.raw,
  embed_video: value.raw,
  featured_media: value.optionalId,
  gallery: value.listOf(podsFile),
  previous: neighbour,
  next: neighbour,
});

export function itemOf(kind: Kind, row: PostRow, locale: Locale, context: value.ParseContext): Item {
  const { links, cdn } = context;
  const summary = summaryOf(kind, row, context);
  const fields = details.parse(row);
  const bodyContext = { links, cdn, locale: summary.lang ?? locale, title: summary.title };
  const pictures = [row.thumbnail, ...fields.gallery].flatMap((file) => podsPicture(file, links) ?? []);
  // Some providers' embed code names a script beside the player.
  const addresses = decodeHTMLStrict(fields.embed_video.replace(/<script[^<>]*>/gi, ' ')).match(ADDRESS) ?? [];
  const videos = addresses.flatMap((address) => links.video(address) ?? []);
  return {
    ...summary,
    introduction: sanitiseField(fields.introduction, bodyContext),
    body: sanitiseBody(fields.content, bodyContext),
    featuredMediaId: row.thumbnail ? undefined : fields.featured_media,
    gallery: uniqueBy(pictures, (picture) => picture.src),
    videos: uniqueBy(videos, (video) => video.href),
    sourceUrl: (kind === 'news' ? links.external(row.link) : undefined) ?? links.external(row.source),
    related: relatedOf(kind, row, context),
    previousSlug: fields.previous,
    nextSlug: fields.next,
  };
}
