/** Distinct addresses of a large studio, of every kind that visitors, crawlers and scanners ask for. */
import { LOCALES } from '../../content/locales.ts';
import { SECTIONS } from '../../content/model.ts';
import { DATA_PREFIX, localePath, withQuery } from '../../content/paths.ts';
import { sample, spread } from '../figures.ts';
import { readList, readSitemap } from '../visit.ts';

/** Every item is visited. These kinds are capped, to keep a run to a few minutes. */
const MOST = { data: 3000, pages: 1000, filters: 1500, searches: 500 };

export interface Address {
  path: string;
  status: 200 | 404;
}

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

async function listAddresses(origin: string): Promise<{ pages: string[]; filters: string[] }> {
  const pages: string[] = [];
  const filters: string[] = [];
  for (const section of LOCALES.flatMap((locale) => SECTIONS.map((name) => localePath(locale, name, 'all')))) {
    for (const { href } of (await readList(origin, section)).tabs) {
      const tab = await readList(origin, href);
      const further = tab.list.nextHref ? numbers(Math.floor(tab.total / tab.list.items.length) - 1) : [];
      pages.push(...further.map((number) => withQuery(href, { page: number + 1 })));
      // Every combination of the tab's first two filters, each of which may also be left open.
      const combinations = tab.filters.slice(0, 2).reduce(
        (queries, { groups }) => {
          const choices = groups.flatMap((group) => group.choices).map((choice) => choice.href.split('?')[1]);
          return queries.flatMap((query) => [query, ...choices.map((choice) => `${query}&${choice}`)]);
        },
        [''],
      );
      filters.push(...combinations.slice(1).map((query) => `${href}?${query.slice(1)}`));
    }
  }
  return { pages, filters };
}

/** Each kind is spread over the whole list, so that its end is no different from its start. */
export async function distinctAddresses(origin: string, count: number): Promise<{ addresses: Address[]; mix: string }> {
  const sitemap = await readSitemap(origin);
  const { pages, filters } = await listAddresses(origin);
  const found = {
    'items and sections': sitemap,
    'of them as navigation data': sample(sitemap, MOST.data).map((path) => DATA_PREFIX + path),
    'further list pages': sample(pages, MOST.pages),
    filters: sample(filters, MOST.filters),
    searches: numbers(MOST.searches).map((number) => withQuery('/en/search', { q: `No. ${number * 7}` })),
  };
  const real = [...new Set(spread(Object.values(found)))].slice(0, count);
  const missing = numbers(count - real.length).map((number) =>
    number % 2 ? `/en/works/painting/missing-${number}` : `/old/page-${number}.php`,
  );
  const expecting = (status: Address['status'], paths: string[]) => paths.map((path) => ({ path, status }));
  return {
    addresses: spread([expecting(200, real), expecting(404, missing)]),
    mix: Object.entries({ ...found, 'that do not exist': missing })
      .map(([kind, paths]) => `${paths.length.toLocaleString('en')} ${kind}`)
      .join(', '),
  };
}
