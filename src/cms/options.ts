import type { PerLocale } from '../content/locales.ts';
import type { PictureCdn } from '../content/pictures.ts';

export type BannerPlace = 'home' | 'works' | 'exhibition';

export interface CmsOptions {
  /** The REST base, such as `https://host/cms/wp-json`. */
  url: string;
  /** Other hosts by which the same WordPress names itself in links. */
  aliases: string[];
  imageHosts: string[];
  siteUrl: string;
  pictureCdn?: PictureCdn;
  timeoutMs: number;
  concurrency: number;
  pollMs: number;
  cacheBytes: number;
  menus: PerLocale<string>;
  banners: Record<BannerPlace, number>;
}
