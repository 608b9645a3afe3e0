import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { SitemapIndexStream, SitemapStream } from 'sitemap';
import { awaitCatalogue } from '../../cms/catalogue/lookups.ts';
import { LANGUAGE_TAGS, otherLocale } from '../../content/locales.ts';
import { sliceOf } from '../../content/paging.ts';
import { DATA_PREFIX } from '../../content/paths.ts';
import { absolutePicture } from '../load-frame.ts';
import { loadSiteMap, type Place } from '../load-site-map.ts';
import type { Loader, SiteConfig } from '../loader.ts';

/** Far below the format's 50,000, so that making one part never holds up the process for long. */
const PLACES_PER_FILE = 2000;

function entryOf({ locale, path, translation, item }: Place, config: SiteConfig) {
  const url = config.siteUrl + path;
  const links = translation && [
    { lang: LANGUAGE_TAGS[locale], url },
    { lang: LANGUAGE_TAGS[otherLocale(locale)], url: config.siteUrl + translation },
  ];
  return {
    url,
    links: links || [],
    lastmod: item?.modified.slice(0, 10),
    img: item?.picture ? [{ url: absolutePicture(config, item.picture) }] : [],
  };
}

/** One file while the site is small. Beyond that, an index of parts, which are `?page=2` and up. */
export const loadSitemap: Loader = async (context) => {
  const { config, page } = context;
  await awaitCatalogue(context.reader);
  // Listing every place is slow for a large studio, so parts that cannot exist are refused first.
  if (page > 3 + (2 * context.reader.source.catalogue.size) / PLACES_PER_FILE) return undefined;
  const { items, pages } = sliceOf(await loadSiteMap(context), Math.max(page - 1, 1), PLACES_PER_FILE);
  const isSplit = pages > 1;
  if (page > (isSplit ? pages + 1 : 1)) return undefined;

  const parts = Array.from({ length: pages }, (_, index) => `${config.siteUrl}/sitemap.xml?page=${index + 2}`);
  const xmlns = { news: false, video: false, xhtml: true, image: true };
  const xml =
    isSplit && page === 1
      ? Readable.from(parts).pipe(new SitemapIndexStream())
      : Readable.from(items.map((place) => entryOf(place, config))).pipe(
          new SitemapStream({ xmlns, lastmodDateOnly: true }),
        );
  return { file: { type: 'application/xml', text: await text(xml) } };
};

// Search and filter pages say `noindex` themselves, which a crawler sees only if it may fetch them.
export const loadRobots: Loader = async ({ config }) => ({
  file: {
    type: 'text/plain',
    text: `User-agent: *\nDisallow: ${DATA_PREFIX}/\n\nSitemap: ${config.siteUrl}/sitemap.xml\n`,
  },
});
