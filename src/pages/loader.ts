import type { Reader } from '../cms/reader.ts';
import type { Statistics } from '../content/display.ts';
import type { Locale, PerLocale } from '../content/locales.ts';
import type { Picture } from '../content/model.ts';
import type { PictureCdn } from '../content/pictures.ts';
import type { Translate } from '../i18n/translate.ts';
import type { ScreenData } from './page.ts';

export interface Identity {
  title: string;
  description: string;
  keywords: string;
  copyright: string;
  icp: string;
  notice: string;
  artist: string;
}

/** The settings that shape pages. */
export interface SiteConfig {
  siteUrl: string;
  defaultLocale: Locale;
  timeZone: string;
  versionTag: string;
  identity: PerLocale<Identity>;
  /** The category at which the works section opens. */
  works: { slug: string; id: number };
  statistics: Statistics;
  pictureCdn?: PictureCdn;
}

export type QueryName = 'year' | 'material' | 'letter' | 'tag' | 'id' | 'q' | 'section' | 'page';

export interface LoadContext {
  reader: Reader;
  config: SiteConfig;
  locale: Locale;
  t: Translate;
  /** The route's named segments, decoded and in lower case. */
  params: Record<string, string>;
  query: Partial<Record<QueryName, string>>;
  page: number;
  address: string;
  /** The day in the site's time zone. A page that asks is dropped at midnight. */
  today(): string;
}

/** Addresses in here are site paths. */
export interface ScreenOutcome {
  data: ScreenData;
  status?: number;
  title?: string;
  description?: string;
  picture?: Picture;
  canonical?: string;
  switchHref: string;
  /** The page at `switchHref` is a translation of this one. */
  translated?: boolean;
  indexed: boolean;
  structuredData?: object[];
  /** Stands in for content that failed to load, and must not be cached. */
  makeshift?: boolean;
}

export interface FileOutcome {
  file: { type: string; text: string; downloadName?: string };
}

export interface RedirectOutcome {
  redirect: string;
}

/** Undefined means that there is no such page. */
export type Outcome = ScreenOutcome | FileOutcome | RedirectOutcome | undefined;
export type Loader = (context: LoadContext) => Promise<Outcome>;
