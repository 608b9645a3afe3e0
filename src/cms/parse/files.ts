import { z } from 'zod';
import type { GalleryPicture, Media } from '../../content/model.ts';
import type { Links } from './links.ts';
import { plainText } from './text.ts';
import { dateTime, id, optionalId, raw, text } from './values.ts';

const NO_WORDS = { post_title: '', post_excerpt: '', post_content: '' };

/** A file field gives a database row, or by another setting just the file's id or address. */
export const fileField = z.union([
  z.object({ ID: optionalId, guid: z.string(), post_title: text, post_excerpt: text, post_content: text }),
  id.transform((ID) => ({ ID, guid: '', ...NO_WORDS })),
  z
    .string()
    .min(1)
    .transform((guid) => ({ ID: undefined, guid, ...NO_WORDS })),
]);
export const optionalFileField = fileField.optional().catch(undefined);

/** A file as its field gives it. After an import the `guid` may be no file at all, and `src` is then empty. */
export function namedFile(file: z.infer<typeof fileField>, links: Links): GalleryPicture {
  const [caption, description] = [links.inText(file.post_excerpt), links.inText(file.post_content)];
  return { id: file.ID ?? 0, src: links.libraryFile(file.guid) ?? '', title: file.post_title, caption, description };
}

// WordPress 6.1 gives nothing for a dotted name inside `media_details`.
export const MEDIA_FIELDS = 'id,modified,title,caption,description,source_url,media_details';

const mediaRow = z.object({
  id,
  modified: dateTime.catch(''),
  source_url: z.string(),
  title: text,
  caption: text,
  description: raw,
  media_details: z.object({ width: optionalId, height: optionalId }).catch({}),
});

export function parseMedia(answer: unknown, links: Links): Media | undefined {
  const row = mediaRow.parse(answer);
  const src = links.libraryFile(row.source_url);
  if (!src) return undefined;
  // WordPress starts the description with a link to the file itself.
  const description = plainText(row.description.replace(/^\s*<p class="attachment">.*?<\/p>/s, ''));
  return {
    id: row.id,
    modified: row.modified,
    src,
    title: row.title,
    caption: links.inText(row.caption),
    description: links.inText(description),
    ...row.media_details,
  };
}
