import { z } from 'zod';
import { type Locale, speaks } from '../../content/locales.ts';
import type { Banner } from '../../content/model.ts';
import type { BannerPlace } from '../options.ts';
import { optionalPodsFile } from '../parse/files.ts';
import * as value from '../parse/values.ts';
import { MINUTE, type Reader } from '../reader.ts';
import { emptyWhenAbsent } from './absence.ts';

const BANNER_FIELDS = 'id,title,link,lang,content.protected,image.guid,url,video.guid';

const bannerRow = z.object({
  id: value.id,
  title: value.text,
  link: value.raw,
  lang: value.locale,
  content: z.object({ protected: z.boolean() }).catch({ protected: false }),
  image: optionalPodsFile,
  video: optionalPodsFile,
  url: value.raw,
});

/** The newest banner at a place. A side part. */
export function readBanner(reader: Reader, place: BannerPlace, locale: Locale): Promise<Banner | undefined> {
  const location = reader.source.options.banners[place];
  const reading = reader.read<Banner | undefined>({
    key: `banner ${location} ${locale}`,
    ttlMs: 15 * MINUTE,
    async fetch(call, { links, log }) {
      const { body } = await emptyWhenAbsent(call)('/wp/v2/banner', { _fields: BANNER_FIELDS, lang: locale, location });
      const row = value
        .parseRows(body, bannerRow, log)
        .find(
          ({ content, lang, link }) => !content.protected && speaks({ lang: lang ?? links.localeOf(link) }, locale),
        );
      if (!row) return undefined;
      const [src, video] = [row.image, row.video].map((file) => file && links.libraryFile(file.guid));
      return {
        id: row.id,
        title: row.title,
        picture: src ? { src } : undefined,
        href: links.href(row.url, locale),
        video,
      };
    },
  });
  return reader.optional(reading, undefined, 'Left out the banner');
}
