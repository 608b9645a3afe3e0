import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { pageCalls } from '../e2e/support/fixtures.ts';
import { startSite } from '../e2e/support/site.ts';
import { visit } from '../e2e/support/visit.ts';

let site;
beforeAll(async () => {
  site = await startSite({ env: { SITE_URL: 'https://studio.example.org' } });
  await site.settled();
});
afterAll(() => site.close());

it.each([
  ['/%', 400],
  ['/en/works/%e5%8d', 400],
  ['/_data/en/%zz', 400],
  ['/en/works/a%00b', 400],
  ['/en/works/a%0d%0aSet-Cookie:x', 400],
  ['/en/search?q=%00', 200],
  ['/en/search?q=%e5%8d%', 200],
  ['/en/search?q[]=a&q[b]=c', 200],
  [`/en/search?q=${'字'.repeat(200)}`, 200],
  [`/en/search?q=${'a'.repeat(201)}`, 400],
  ['/en/news?page=2&page=x', 200],
  ['/en/news?page[]=2', 200],
  ['/en/news?page=-1', 400],
  ['/en/news?page=0', 400],
  ['/en/news?page=1e9', 400],
  ['/en/news?page=1000000000', 400],
  ['/en/news?page=999', 404],
  ['/en/news?year=2020,2021&__proto__=x', 200],
  ['/en/works/painting?id=-1', 200],
  ['/en/works/a,b', 404],
  ['/en/works/painting/a.b', 404],
  ['/en/works/painting/a%2Fb', 404],
  ['/en/works/../about', 404],
  ['/en/works/%2e%2e/', 404],
  ['/en/works/constructor', 404],
  ['//example.org', 404],
  ['//example.org/', 404],
  ['//en/', 404],
  ['/\\example.org/', 404],
  ['/_data//example.org/', 404],
  ['/_data/_data/en', 404],
  ['/assets/site-OLD.js', 404],
  ['/assets/../manifest.json', 404],
  ['/manifest.json', 404],
  ['/.env', 404],
  ['http://example.org/en', 400],
  [`/en?x=${'a'.repeat(4090)}`, 200],
  [`/en?x=${'a'.repeat(4091)}`, 414],
])('answers address %# as it should', async (path, expected) => {
  const { status, text, headers } = await visit(site, path);
  expect(status, path).toBe(expected);
  expect(text).not.toMatch(/\.tsx?:\d|node_modules/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

it.each(['POST', 'PUT', 'DELETE', 'PATCH', 'OPTIONS'])('refuses %s, also for a cached page', async (method) => {
  await visit(site, '/en');
  const { status, headers } = await visit(site, '/en', { method });
  expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD']);
});

it('takes no address from the Host header', async () => {
  const headers = { host: 'forged.example', 'x-forwarded-host': 'forged.example' };
  for (const path of ['/en/literature', '/sitemap.xml', '/en/feed.xml', '/robots.txt']) {
    const { text } = await visit(site, path, { headers });
    expect(text).toContain('https://studio.example.org/');
    expect(text).not.toContain('forged');
  }
  expect((await visit(site, '/cn/news/', { headers })).headers.get('location')).toBe('/zh/news');
});

it('never lets a refusal take the place of the page at its address', async () => {
  for (const path of ['/en/publication?page=x', '/en//publication', '/en/publication/%']) await visit(site, path);
  expect((await visit(site, '/en/publication')).status).toBe(200);
  expect((await visit(site, '/en/publication?page=x')).status).toBe(400);
});

it('never lets a refusal take the place of a file or the health check', async () => {
  const [stylesheet] = (await visit(site, '/en')).text.match(/\/assets\/[\w-]+\.css/);
  for (const path of ['/healthz', '/favicon.ico', stylesheet]) {
    for (const odd of [`/${path}`, `${path.toUpperCase()}//`]) expect((await visit(site, odd)).status).toBe(404);
    expect((await visit(site, path)).status, path).toBe(200);
  }
});

it('passes on nothing that would change a query to the service', async () => {
  site.demo.calls.length = 0;
  const paths = [
    '/en/news/x/a,b',
    '/en/news/x/a%26status=draft',
    '/en/news?year=1%26status=draft&status=draft',
    '/en/search?q=a%26status=draft',
  ];
  for (const path of paths) await visit(site, path);
  const sent = pageCalls(site.demo).map(({ url }) => new URL(url, site.url).searchParams);
  expect(sent.filter((params) => params.has('status') || params.has('slug'))).toEqual([]);
  expect(sent.map((params) => params.get('search'))).toContain('a&status=draft');
});

it('answers any address without a failure of its own, a rejected call or a way off the site', async () => {
  const words =
    'en zh cn EN works news search brand download _data all cate-7 detail painting . .. % %00 %2f \\ 十 a,b x.ris feed.xml'.split(
      ' ',
    );
  const piece = fc.oneof({ arbitrary: fc.constantFrom('', ...words), weight: 6 }, fc.string({ maxLength: 6 }));
  const parameter = fc
    .tuple(fc.constantFrom('page', 'q', 'year', 'id', 'tag', 'section', 'page[]'), piece)
    .map((pair) => pair.join('='));
  const property = fc.asyncProperty(
    fc.constantFrom('', '/en', '/zh/works', '/_data/cn/news'),
    fc.array(piece, { maxLength: 3 }),
    fc.array(parameter, { maxLength: 2 }),
    async (start, path, query) => {
      const { status, headers } = await visit(site, `${start}/${path.join('/')}?${query.join('&')}`);
      expect(status).toBeLessThan(500);
      expect(new URL(headers.get('location') ?? '/', site.url).origin).toBe(site.url);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 400 });
  expect(site.logs.filter(({ event, level }) => level >= 50 || event === 'cms.failed')).toEqual([]);
});
