import { z } from 'zod';
import type { GalleryPicture } from '../../content/model.ts';
import type { Links } from './links.ts';
import { plainText } from './text.ts';
import { id, optionalId, raw, text } from './values.ts';

/** A Pods file is a database row, or inside a related item just its address. */
export const podsFile = z.union([
  z.object({ ID: optionalId, guid: z.string(), post_title: text, post_excerpt: text, post_content: text }),
  z
    .string()
    .min(1)
    .transform((guid) => ({ ID: undefined, guid, post_title: '', post_excerpt: '', post_content: '' })),
]);
export const optionalPodsFile = podsFile.optional().catch(undefined);

const NOT_A_PICTURE = /\.(pdf|mp4|m4v|mov|webm|mp3|zip|docx?)$/i;

export function podsPicture(file: z.infer<typeof podsFile> | undefined, links: Links): GalleryPicture | undefined {
  const src = file && links.libraryFile(file.guid);
  if (!src || NOT_A_PICTURE.test(src)) return undefined;
  const [caption, description] = [links.inText(file.post_excerpt), links.inText(file.post_content)];
  return { id: file.ID ?? 0, src, title: file.post_title, caption, description };
}

export const MEDIA_FIELDS = 'id,title,caption,description,source_url,media_details.width,media_details.height';

export const mediaRow = z.object({
  id,
  source_url: z.string(),
  title: text,
  caption: text,
  description: raw,
  media_details: z.object({ width: optionalId, height: optionalId }).catch({}),
});

export function mediaPicture(row: z.infer<typeof mediaRow>, links: Links): GalleryPicture | undefined {
  const src = links.libraryFile(row.source_url);
  // WordPress starts the description with a link to the file itself.
  const description = plainText(row.description.replace(/^\s*<p class="attachment">.*?<\/p>/s, ''));
  return src
    ? {
        id: row.id,
        src,
        title: row.title,
        caption: links.inText(row.caption),
        description: links.inText(description),
        ...row.media_details,
      }
    : undefined;
}
