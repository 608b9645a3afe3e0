import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startSite } from '../support/site.ts';
import { crawl, readAll } from './crawl.ts';
import { demoStudio, ORIGIN, type Setting, startSiteOnWordPress } from './setting.ts';

const FILTERS = ['year', 'material', 'letter', 'tag'];

let setting: Setting;
let visits: Awaited<ReturnType<typeof crawl>>;

function oneIn(every: number) {
  let seen = 0;
  return () => seen++ % every === 0;
}

beforeAll(async () => {
  setting = await startSiteOnWordPress(demoStudio());
  const [somePictures, someCombinations] = [oneIn(60), oneIn(20)];
  visits = await crawl({
    site: setting.site,
    origin: ORIGIN,
    starts: ['/', '/en', '/zh', '/sitemap.xml', '/robots.txt', '/en/search?q=cross', '/zh/search?q=%E5%B1%95'],
    follows({ pathname, searchParams }) {
      if (pathname.startsWith('/img/')) return somePictures();
      return FILTERS.filter((name) => searchParams.has(name)).length < 2 || someCombinations();
    },
  });
});
afterAll(() => setting?.close());

test('no link is broken', () => {
  const broken = visits.filter(({ status }) => status >= 400);
  expect(broken.map(({ status, path, from }) => `${status} ${path}, linked from ${from}`)).toEqual([]);
});

test('links lead to every public item, and to every kind of file', () => {
  const paths = visits.map(({ path }) => decodeURIComponent(path));
  const reached = new Set(paths.map((path) => `${path.split('/')[1]} ${path.split('/').at(-1)}`));
  const items = setting.studio.posts.filter(
    ({ type, status, password }) => type !== 'banner' && status === 'publish' && !password,
  );
  expect(items.map(({ lang, slug }) => `${lang} ${slug}`).filter((item) => !reached.has(item))).toEqual([]);

  const kinds = [/\.ris$/, /\.ics$/, /feed\.xml$/, /^\/uploads\/.*\.pdf$/, /\.mp4$/, /^\/img\//, /page=2/, /year=/];
  expect(kinds.filter((kind) => !paths.some((path) => kind.test(path)))).toEqual([]);
});

test('WordPress rejects no call', async () => {
  const calls = await setting.wordpress.calls();
  expect(calls.length).toBeGreaterThan(100);
  expect(calls.filter(({ status }) => status !== 200)).toEqual([]);
});

test('nothing names the WordPress host or shows private content', () => {
  const { host } = new URL(setting.wordpress.url);
  const leaks = visits.filter(({ text }) => text.includes(host) || text.includes('CONFIDENTIAL'));
  expect(leaks.map(({ path }) => path)).toEqual([]);
});

test('every page has the same titles as on the demo', async () => {
  const demo = await startSite({ env: { SITE_URL: ORIGIN }, demo: { studio: setting.studio } });
  onTestFinished(() => demo.close());
  await demo.settled();
  const pages = visits.filter(({ titles }) => titles.length > 0);
  const onDemo = await readAll(
    demo,
    pages.map(({ path }) => path),
  );
  for (const [at, { path, titles }] of pages.entries()) expect.soft(titles, path).toEqual(onDemo[at].titles);
});
