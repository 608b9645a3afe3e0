import type { GalleryPicture, Item } from '../../content/model.ts';
import { chunksOf, uniqueBy } from '../../content/paging.ts';
import { MEDIA_FIELDS, mediaPicture, mediaRow } from '../parse/files.ts';
import { parseRows } from '../parse/values.ts';
import { MINUTE, type Reader } from '../reader.ts';
import { MAX_PER_PAGE } from './every-page.ts';

function readMedia(reader: Reader, include: number[]): Promise<GalleryPicture[]> {
  return reader.read({
    key: `media ${include}`,
    ttlMs: 15 * MINUTE,
    async fetch(call, { links, log }) {
      // Without `lang`, which would hide files uploaded in the other language.
      const { body } = await call('/wp/v2/media', {
        _fields: MEDIA_FIELDS,
        include,
        orderby: 'include',
        perPage: MAX_PER_PAGE,
      });
      const rows = parseRows(body, mediaRow, log);
      // Not thrown: deleted files stay deleted, and their page would never count as complete.
      if (rows.length === 0) log.warn({ event: 'cms.no-media', ids: include }, 'The media load came back empty');
      return rows.flatMap((row) => mediaPicture(row, links) ?? []);
    },
  });
}

/** An item's main picture and gallery, with the proportions that only the media library knows. */
export async function readPictures(reader: Reader, { featuredMediaId, gallery }: Item): Promise<GalleryPicture[]> {
  const ids = [...new Set([featuredMediaId ?? 0, ...gallery.map((picture) => picture.id)])].filter((id) => id > 0);
  const reading = Promise.all(chunksOf(ids, MAX_PER_PAGE).map((chunk) => readMedia(reader, chunk)));
  const media = (await reader.optional(reading, [], 'Left out picture sizes')).flat();
  const measured = gallery.map((picture) => {
    const { width, height } = media.find(({ id }) => id === picture.id) ?? {};
    return { ...picture, width, height };
  });
  const featured = media.filter(({ id }) => id === featuredMediaId);
  return uniqueBy([...featured, ...measured], (picture) => picture.id || picture.src);
}
