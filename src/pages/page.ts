import type { Meta, Paged, Site } from '../content/display.ts';
import type { Locale } from '../content/locales.ts';
import type { AboutData } from './about/data.ts';
import type { BrandData } from './brand/data.ts';
import type { ChronologyData } from './chronology/data.ts';
import type { ErrorData } from './error/data.ts';
import type { HomeData } from './home/data.ts';
import type { ItemData } from './item/data.ts';
import type { ListData } from './list/data.ts';
import type { SearchData } from './search/data.ts';

export type ScreenData =
  HomeData | ListData | ItemData | BrandData | AboutData | SearchData | ChronologyData | ErrorData;

/** The views' whole input: embedded in the HTML, and fetched as JSON by in-browser navigation. */
export interface Page {
  /** Differs between deploys, which tells an open tab that its scripts are outdated. */
  build: string;
  locale: Locale;
  /** Path and query after redirects, without parameters that the page ignores. */
  address: string;
  /** Where the language switch leads. */
  switchHref: string;
  site: Site;
  meta: Meta;
  data: ScreenData;
}

export function listOf({ data }: Page): Paged<{ id: number }> | undefined {
  return 'list' in data ? data.list : undefined;
}

/** The ids of the element that React hydrates, and of the `application/json` script that holds the page. */
export const ROOT_ID = 'app';
export const PAGE_DATA_ID = 'page-data';
