import { SECTIONS } from '../content/model.ts';
import { loadAbout } from './about/load.ts';
import { loadBrand } from './brand/load.ts';
import { loadChronology } from './chronology/load.ts';
import { loadDownload } from './downloads/load.ts';
import { loadFeed } from './feeds/load-feed.ts';
import { loadRobots, loadSitemap } from './feeds/load-sitemap.ts';
import { loadHome } from './home/load.ts';
import { itemLoader } from './item/load.ts';
import { listLoader } from './list/load.ts';
import type { Loader, QueryName } from './loader.ts';
import { loadSearch } from './search/load.ts';

export interface Route {
  /** `:name` matches any one segment. */
  path: string;
  /** Run in order before the loader; see `checks.ts`. */
  checks: string[];
  /** The parameters that matter. Others are ignored, and do not split cache entries. */
  query?: QueryName[];
  load: Loader;
}

const PREFIXED = ['language'];
const NEGOTIATED = ['accept-language'];
const LIST_QUERY: QueryName[] = ['year', 'material', 'letter', 'tag', 'page'];

/** The first match wins. */
export const ROUTES: Route[] = [
  { path: '/', checks: NEGOTIATED, load: loadHome },
  { path: '/home', checks: NEGOTIATED, load: loadHome },
  { path: '/about', checks: NEGOTIATED, load: loadAbout },
  { path: '/brand', checks: NEGOTIATED, query: ['page'], load: loadBrand },
  { path: '/robots.txt', checks: [], load: loadRobots },
  { path: '/sitemap.xml', checks: [], query: ['page'], load: loadSitemap },

  { path: '/:lang', checks: PREFIXED, load: loadHome },
  { path: '/:lang/home', checks: PREFIXED, load: loadHome },
  { path: '/:lang/about', checks: PREFIXED, load: loadAbout },
  { path: '/:lang/brand', checks: PREFIXED, query: ['page'], load: loadBrand },
  { path: '/:lang/brand/:slug', checks: PREFIXED, load: itemLoader('brand') },
  { path: '/:lang/article/:slug', checks: PREFIXED, load: itemLoader('article') },
  { path: '/:lang/search', checks: PREFIXED, query: ['q', 'section', 'page'], load: loadSearch },
  { path: '/:lang/chronology', checks: PREFIXED, load: loadChronology },
  { path: '/:lang/feed.xml', checks: PREFIXED, load: loadFeed },
  { path: '/:lang/download/:kind/:file', checks: PREFIXED, load: loadDownload },

  ...SECTIONS.flatMap((section): Route[] => [
    {
      path: `/:lang/${section}`,
      checks: section === 'works' ? [...PREFIXED, 'works-redirect'] : PREFIXED,
      query: LIST_QUERY,
      load: listLoader(section),
    },
    { path: `/:lang/${section}/:slug`, checks: PREFIXED, query: [...LIST_QUERY, 'id'], load: listLoader(section) },
    { path: `/:lang/${section}/:category/:slug`, checks: PREFIXED, load: itemLoader(section) },
  ]),
];
