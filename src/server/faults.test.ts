import { describe, expect, it, onTestFinished } from 'vitest';
import { skipAhead } from '../e2e/support/clock.ts';
import { pageCalls, postsOf, settledSite } from '../e2e/support/fixtures.ts';
import { startSite } from '../e2e/support/site.ts';
import { pageAt, visit } from '../e2e/support/visit.ts';

const HELD = [
  '/en',
  '/zh/works/painting',
  '/_data/en/news',
  '/en/exhibition/detail/forty-years-of-crossing',
  '/en/about',
];
const HOUR = 3_600_000;
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const repeat = (times, make) => Promise.all(Array.from({ length: times }, (_, index) => make(index)));
const logged = (site, event) => site.logs.filter((line) => line.event === event);

describe('when the service fails', () => {
  it.each(['refuse', 'hang', 'reset', 'drip', 'too-many', 'error', 'maintenance', 'html', 'huge'])(
    'by "%s", held pages stay, others are 503, and all recover',
    async (fault) => {
      const site = await settledSite({ env: { CMS_TIMEOUT_MS: '2500' } });
      const good = [];
      for (const path of HELD) good.push(await visit(site, path));
      const loadHeld = () =>
        repeat(100, async (index) => {
          const { status, text } = await visit(site, HELD[index % HELD.length]);
          expect([status, text]).toEqual([200, good[index % HELD.length].text]);
        });

      await site.demo.setFault(fault);
      skipAhead(HOUR);
      const [cold, about] = await Promise.all([visit(site, '/zh/publication'), visit(site, '/zh/about'), loadHeld()]);
      expect([cold.status, cold.headers.get('retry-after'), cold.headers.get('cache-control')]).toEqual([
        503,
        '15',
        'no-store',
      ]);
      expect(cold.text).toContain('此页面暂时无法显示');
      expect(cold.text).not.toMatch(/Slow down|crashed|Down for an update|parked|127\.0\.0\.1/);
      expect([about.status, about.headers.get('cache-control')]).toEqual([200, 'no-store']);

      await soon(() => logged(site, 'cms.stale').length).toBeGreaterThan(0);
      await loadHeld();
      const health = await visit(site, '/healthz');
      expect([health.status, JSON.parse(health.text).cms]).toEqual([200, 'down']);

      await site.demo.setFault(undefined);
      await soon(async () => (await visit(site, '/zh/publication')).status).toBe(200);
      await soon(async () => (await pageAt(site, '/zh/about')).data.about?.title).toBe('关于');
      expect(site.health().cms).toBe('up');
    },
  );

  it.each(['on', 'off'])('a held page does not wait for a hanging call, with the page cache %s', async (PAGE_CACHE) => {
    const site = await settledSite({ env: { PAGE_CACHE, CMS_TIMEOUT_MS: '20000' } });
    await visit(site, '/en');
    await site.demo.setFault('hang');
    skipAhead(HOUR);
    for (const _ of [1, 2, 3]) expect((await visit(site, '/en')).status).toBe(200);
    expect(logged(site, 'cms.failed')).toEqual([]);
  });

  it('calls back off', async () => {
    const site = await settledSite();
    await site.demo.setFault('too-many');
    for (let n = 0; n < 100; n++) expect((await visit(site, '/en/brand')).status).toBe(503);
    expect(pageCalls(site.demo).filter(({ url }) => url.includes('/biz')).length).toBeLessThan(15);
  });

  it('for one item only, the others of its type are not paused', async () => {
    const site = await settledSite();
    const [broken, healthy] = postsOf(site.demo, 'works');
    await site.demo.setFault('error', new RegExp(`slug=${broken.slug}&`));
    for (let n = 0; n < 5; n++) expect((await visit(site, `/en/works/detail/${broken.slug}`)).status).toBe(503);
    expect(site.health().cms).toBe('up');
    expect((await visit(site, `/en/works/detail/${healthy.slug}`)).status).toBe(200);
  });

  it('a page that lacks a side part does not wait for it to time out again', async () => {
    const site = await settledSite({ env: { CMS_TIMEOUT_MS: '20000' } });
    await site.demo.setFault('error', /banner/);
    await visit(site, '/en');
    await site.demo.setFault('hang', /banner/);
    skipAhead(6000);
    expect((await visit(site, '/en')).status).toBe(200);
    expect(logged(site, 'cms.failed')).toHaveLength(1);
  });

  it('the site starts all the same, and says 503, never 404', async () => {
    const site = await startSite({ env: { CMS_TIMEOUT_MS: '1000' }, prepare: (demo) => demo.setFault('error') });
    onTestFinished(site.close);
    const paths = [
      '/',
      '/en/works/painting',
      '/en/works/unknown',
      '/en/news/x/y',
      '/en/search?q=a',
      '/en/chronology',
      '/sitemap.xml',
      '/en/feed.xml',
    ];
    for (const path of paths) expect((await visit(site, path)).status, path).toBe(503);
    for (const path of ['/healthz', '/en/about', '/robots.txt'])
      expect((await visit(site, path)).status, path).toBe(200);
    await site.demo.setFault(undefined);
    await soon(async () => (await visit(site, '/en/chronology')).status).toBe(200);
  });

  it.each([/menus/, /banner/, /works_category_time\?/, /works_category_material\?/])(
    'only at %s, the page stands',
    async (only) => {
      const site = await settledSite();
      await site.demo.setFault('error', only);
      const { data, site: frame } = await pageAt(site, '/en/works/painting');
      expect([data.list.items.length, frame.menu.length]).toEqual([10, 6]);
      expect(logged(site, 'page.degraded').length).toBeGreaterThan(0);
    },
  );

  it.each(['php-warning', 'bom'])('JSON behind a %s is used, and logged', async (fault) => {
    const site = await settledSite({ prepare: (demo) => demo.setFault(fault) });
    expect((await pageAt(site, '/en/publication')).data.list.items).toHaveLength(10);
    expect(logged(site, 'cms.noise')[0]).toMatchObject({ level: 40 });
  });

  it('an answer over 20 MB is cut off', async () => {
    const site = await settledSite();
    await site.demo.setFault('huge', /biz/);
    expect((await visit(site, '/en/brand')).status).toBe(503);
    expect(logged(site, 'cms.failed')[0].msg).toBe('The answer is larger than 20 MB');
  });
});

describe('a flood', () => {
  it.each([
    ['searches', (n) => `/en/search?q=flood${n}`, /flood/, 3],
    ['unknown slugs', (n) => `/en/works/painting/flood${n}`, /flood/, 2],
    ['pages past the end', (n) => `/en/works/all?page=${1000 + n}`, /page=1\d{3}/, 2],
  ])('of %s neither swamps the service nor starves other pages', async (_, pathOf, pattern, places) => {
    const site = await settledSite({ env: { CMS_TIMEOUT_MS: '20000' } });
    await site.demo.setFault('hang', pattern);
    let answered = 0;
    const flood = repeat(120, async (n) => {
      await visit(site, pathOf(n));
      answered++;
    });
    await soon(() => answered).toBeGreaterThanOrEqual(100);
    expect((await visit(site, `/en/works/detail/${postsOf(site.demo, 'works')[0].slug}`)).status).toBe(200);
    expect(site.demo.calls.filter(({ url }) => pattern.test(url))).toHaveLength(places);
    await site.demo.setFault('refuse');
    await flood;
  });

  it('of real pages gets a 503 at once beyond the queue', async () => {
    const site = await settledSite({ env: { CMS_TIMEOUT_MS: '20000' } });
    await site.demo.setFault('hang', /slug=/);
    const posts = ['works', 'news', 'exhibition'].flatMap((type) => postsOf(site.demo, type));
    await Promise.all(['/en/works/all', '/en/news', '/en/exhibition'].map((path) => visit(site, path)));
    const visits = posts.map((post) => visit(site, `/en/${post.type}/detail/${post.slug}`));
    expect((await Promise.race(visits)).status).toBe(503);
    expect(logged(site, 'cms.failed')).toEqual([]);
    expect(site.demo.calls.filter(({ url }) => url.includes('slug='))).toHaveLength(12);
    await site.demo.setFault('refuse');
    await Promise.all(visits);
  });
});
