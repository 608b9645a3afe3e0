/** `/wp/v2/media`. */
import type { StudioMedia } from '../studio.ts';
import { type Answer, type Call, RestError } from './call.ts';
import { type Fields, languageFields, selectFields } from './fields.ts';
import { uploadLink } from './links.ts';
import { choice, ids, paged, postLanguage } from './params.ts';
import { paragraph, storedSlug, texturize } from './text.ts';

/** Uploads belong to the default language, so asking for them in English finds none. */
const MEDIA_LANGUAGE = 'zh';

export function describeUpload({ path, file }: StudioMedia) {
  const picture = path.endsWith('.png') ? 'image/png' : 'image/jpeg';
  const video = path.endsWith('.webm') ? 'video/webm' : 'video/mp4';
  return {
    date: `${path.slice(0, 7).replace('/', '-')}-01T09:00:00`,
    slug: storedSlug(path.replace(/^.*\/|\.\w+$/g, '')),
    mimeType: typeof file === 'object' ? picture : { video, pdf: 'application/pdf' }[file],
  };
}

function mediaFields(call: Call, media: StudioMedia): Fields {
  const { date, slug, mimeType } = describeUpload(media);
  const url = uploadLink(call.home, media);
  const size = typeof media.file === 'object' ? { width: media.file.width, height: media.file.height } : undefined;
  const preview = size ? `<img src="${url}" alt="" />` : texturize(media.title);
  const full = { file: media.path.split('/').at(-1), ...size, mime_type: mimeType, source_url: url };
  return {
    id: media.id,
    date,
    guid: { rendered: url },
    modified: date,
    slug,
    status: 'inherit',
    type: 'attachment',
    link: `${call.home}/${slug}/`,
    title: { rendered: texturize(media.title) },
    ...languageFields(call, { lang: MEDIA_LANGUAGE, translations: { [MEDIA_LANGUAGE]: media.id } }),
    description: {
      rendered: `<p class="attachment"><a href='${url}'>${preview}</a></p>\n${paragraph(media.description)}`,
    },
    caption: { rendered: paragraph(media.caption) },
    alt_text: '',
    media_type: size ? 'image' : 'file',
    mime_type: mimeType,
    media_details: size ? { ...size, file: media.path, sizes: { full } } : {},
    source_url: url,
  };
}

export function listMedia(call: Call): Answer {
  const include = ids(call.query, 'include');
  const orderby = choice(call.query, 'orderby', ['date', 'id', 'include']);
  const direction = choice(call.query, 'order', ['desc', 'asc']) === 'asc' ? 1 : -1;
  const found = include.length > 0 ? include.flatMap((id) => call.store.media(id) ?? []) : call.store.studio.media;
  const ordered = orderby === 'include' ? found : found.toSorted((a, b) => direction * (a.id - b.id));
  const visible = (postLanguage(call) ?? MEDIA_LANGUAGE) === MEDIA_LANGUAGE ? ordered : [];
  const select = selectFields(call);
  return paged(call, visible, 'refuse', (media) => select(mediaFields(call, media)));
}

export function getMedia(call: Call, id: number): Answer {
  const media = call.store.media(id);
  if (!media) throw new RestError(404, 'rest_post_invalid_id', 'Invalid post ID.');
  return { status: 200, body: selectFields(call)(mediaFields(call, media)) };
}
