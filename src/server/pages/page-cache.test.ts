import http from 'node:http';
import zlib from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { skipAhead } from '../../e2e/support/clock.ts';
import { pageCalls, postsOf, settledSite } from '../../e2e/support/fixtures.ts';
import { pageAt, visit } from '../../e2e/support/visit.ts';
import { ROUTES } from '../../pages/routes.ts';

const LIST = '/en/works/painting';
const MINUTE = 60_000;
const soon = (read) => expect.poll(read, { timeout: 20_000 });

/** A site that notes the address of every page that it makes. */
async function countingSite(options = {}) {
  const made = [];
  const routes = ROUTES.map((route) => ({
    ...route,
    load(context) {
      made.push(context.address);
      return route.load(context);
    },
  }));
  return { ...(await settledSite({ ...options, routes })), made };
}

describe('a page', () => {
  it.each([LIST, `/_data${LIST}`])('is made once, and then %s comes with the same bytes and headers', async (path) => {
    const site = await countingSite();
    const [miss, hit] = [await visit(site, path), await visit(site, path)];
    const lasting = ({ headers }) =>
      [...headers].filter(([name]) => !/^(date|x-request-id|content-length|transfer-encoding)$/.test(name));
    expect(site.made).toEqual([LIST]);
    expect(hit.text).toBe(miss.text);
    expect(lasting(hit)).toEqual(lasting(miss));
    expect(Object.fromEntries(hit.headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("script-src 'self';"),
      'cache-control': expect.stringMatching(/s-maxage=20, stale-while-revalidate=\d+, stale-if-error=\d+/),
      vary: 'Accept-Encoding',
    });
  });

  it('streams on a miss', async () => {
    const { headers } = await visit(await settledSite(), LIST);
    expect(headers.get('transfer-encoding')).toBe('chunked');
  });

  it.each([
    ['gzip, deflate, br', 'br', zlib.brotliDecompressSync],
    ['gzip', 'gzip', zlib.gunzipSync],
    ['br;q=0, gzip;q=0.5', 'gzip', zlib.gunzipSync],
    ['identity', null, (body) => body],
  ])('answers Accept-Encoding: %s in %s, missed or hit', async (accepted, encoding, unpack) => {
    const site = await settledSite();
    const init = { headers: { 'accept-encoding': accepted } };
    const answers = [await visit(site, '/zh', init), await visit(site, '/zh', init)];
    const { text } = await visit(site, '/zh');
    for (const { headers, body } of answers) {
      expect(headers.get('content-encoding')).toBe(encoding);
      expect(String(unpack(body))).toBe(text);
    }
  });

  it.each(['on', 'off'])('answers 304 and HEAD with the page cache %s', async (PAGE_CACHE) => {
    const site = await countingSite({ env: { PAGE_CACHE } });
    const head = await visit(site, LIST, { method: 'HEAD' });
    const whole = await visit(site, LIST, { headers: { 'if-none-match': 'W/"other"' } });
    const unchanged = await visit(site, LIST, { headers: { 'if-none-match': `"other", ${head.headers.get('etag')}` } });
    expect([head.status, head.text, Number(head.headers.get('content-length'))]).toEqual([200, '', whole.body.length]);
    expect([unchanged.status, unchanged.text, unchanged.headers.get('etag')]).toEqual([
      304,
      '',
      whole.headers.get('etag'),
    ]);
    expect(site.made).toHaveLength(PAGE_CACHE === 'on' ? 1 : 3);
  });

  it('has one entry whatever else its address carries', async () => {
    const site = await countingSite();
    const variants = ['', '?from=timeline&utm_source=x', '?page=1', '?q=unused', '?year='].map((query) => LIST + query);
    for (const path of [...variants, '/en/works/PAINTING', '/en/works/%70ainting'])
      expect((await visit(site, path)).status).toBe(200);
    expect(site.made).toEqual([LIST]);
  });

  it('is kept from shared caches where its language was negotiated', async () => {
    const site = await countingSite();
    for (const _ of ['miss', 'hit']) {
      const { headers, text } = await visit(site, '/', { headers: { 'accept-language': 'zh-CN,zh;q=0.9' } });
      expect([headers.get('cache-control'), headers.get('vary')]).toEqual([
        'private, no-cache',
        'Accept-Language, Accept-Encoding',
      ]);
      expect(text).toContain('<html lang="zh-CN">');
    }
    expect((await visit(site, '/zh')).headers.get('cache-control')).toMatch(/^public/);
    expect((await visit(site, '/')).text).toContain('<html lang="en">');
    expect(site.made).toEqual(['/zh', '/en']);
  });

  it('costs the service no more for 200 simultaneous visitors than for one', async () => {
    const callsFor = async (visitors) => {
      const site = await settledSite();
      site.demo.setLatency(100);
      const answers = await Promise.all(Array.from({ length: visitors }, () => visit(site, LIST)));
      expect(new Set(answers.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
      return pageCalls(site.demo).length;
    };
    expect(await callsFor(200)).toBe(await callsFor(1));
  });

  it('is kept whole when its visitor leaves early', async () => {
    const site = await countingSite();
    const essay = { ...postsOf(site.demo, 'literature')[0], content: '<p>十字交错，一笔一画。</p>'.repeat(30_000) };
    site.demo.savePost(essay);
    const path = `/en/literature/detail/${essay.slug}`;
    await new Promise((resolve) =>
      http.get(site.url + path, (response) => response.once('data', () => resolve(response.destroy()))),
    );
    const { text } = await visit(site, path);
    expect(text.endsWith('</html>')).toBe(true);
    expect(text.split('<p>十字交错').length - 1).toBe(30_000);
    expect(site.made).toEqual([path]);
  });

  it('is not pushed out by searches, 404s, filters or made-up categories', async () => {
    const site = await countingSite({ env: { CACHE_MB: '2' } });
    const { slug } = postsOf(site.demo, 'works')[0];
    await visit(site, LIST);
    for (let n = 0; n < 40; n++) {
      const flood = [
        `/en/search?q=${n}`,
        `/en/news/x/${n}`,
        `/nothing-${n}`,
        `${LIST}?year=${n}`,
        `${LIST}?id=${n}`,
        `/en/works/x${n}/${slug}`,
      ];
      await Promise.all(flood.map((path) => visit(site, path)));
    }
    site.made.length = 0;
    await visit(site, LIST);
    await visit(site, '/en/search?q=0');
    expect(site.made).toEqual(['/en/search?q=0']);
  });
});

describe('expiry', () => {
  const asked = (site, pattern) => pageCalls(site.demo).filter(({ url }) => pattern.test(url)).length;

  it('refetches menus after 5 minutes, and filter lists and banners after 15', async () => {
    const site = await settledSite({ env: { PAGE_CACHE: 'off' } });
    const countsAfter = async (minutes) => {
      skipAhead(minutes * MINUTE);
      await visit(site, LIST);
      // Refreshes follow the answer, so a later call shows that they have been sent.
      await visit(site, `/en/news/none/${Date.now()}`);
      return [/^\/menus.*en$/, /works_category_time\?.*lang=en/, /banner/].map((pattern) => asked(site, pattern));
    };
    expect(await countsAfter(0)).toEqual([1, 1, 1]);
    expect(await countsAfter(4)).toEqual([1, 1, 1]);
    expect(await countsAfter(2)).toEqual([2, 1, 1]);
    expect(await countsAfter(10)).toEqual([3, 2, 2]);
  });

  it('serves the expired page while it refreshes', async () => {
    const site = await settledSite();
    await visit(site, LIST);
    site.demo.studio.menus['main-nav-en'][0].title = 'Oeuvre';
    skipAhead(6 * MINUTE);
    expect((await visit(site, LIST)).text).not.toContain('Oeuvre');
    await soon(async () => (await visit(site, LIST)).text).toContain('Oeuvre');
  });

  it('keeps a page with a failed side part only for seconds', async () => {
    const site = await settledSite();
    await site.demo.setFault('error', /banner/);
    expect((await visit(site, LIST)).headers.get('cache-control')).toBe('public, max-age=0, s-maxage=5');
    expect((await pageAt(site, LIST)).data.banner).toBeUndefined();
    await site.demo.setFault(undefined);
    skipAhead(6000);
    expect((await pageAt(site, LIST)).data.banner).toBeDefined();
  });

  it('ends an exhibition at midnight in the site’s time zone', async () => {
    skipAhead(Date.parse('2020-06-30T23:58:30+08:00') - Date.now());
    const site = await settledSite({
      prepare: (demo) =>
        demo.savePost({
          ...postsOf(demo, 'exhibition')[0],
          slug: 'closing',
          texts: { show_date: '2020-06-01', date_end: '2020-06-30' },
        }),
    });
    const status = async () => (await pageAt(site, '/en/exhibition/detail/closing')).data.status;
    expect(await status()).toBe('on-view');
    skipAhead(2 * MINUTE);
    await soon(status).toBe('past');
  });
});

describe('warming', () => {
  it('makes sections and then items, two calls at a time, so that no visitor waits for the service', async () => {
    const site = await countingSite({ env: { WARMING: 'on' }, demo: { latencyMs: 2 } });
    const calls = pageCalls(site.demo);
    const overlap = ({ startedAt }) =>
      calls.filter((call) => call.startedAt <= startedAt && startedAt < call.endedAt).length;
    expect(Math.max(...calls.map(overlap))).toBe(2);

    const paths = [...(await visit(site, '/sitemap.xml')).text.matchAll(/<loc>http:\/\/[^/]+(.*?)</g)].map(
      ([, path]) => path,
    );
    expect(paths.length).toBeGreaterThan(600);
    expect(site.made.indexOf('/zh/news')).toBeLessThan(site.made.findIndex((path) => path.split('/').length === 5));
    site.made.length = 0;
    for (const path of [...paths, `${LIST}?id=96`])
      await Promise.all([visit(site, path), visit(site, `/_data${path}`)]);
    expect(site.made).toEqual([]);
  }, 240_000);

  it('follows a list to its end, again after an edit, so that it scrolls on while the service is down', async () => {
    const site = await settledSite({ env: { WARMING: 'on', CATALOGUE_POLL_SECONDS: '1' } });
    const works = postsOf(site.demo, 'works');
    site.demo.savePost({ ...works.at(-1), title: 'Changed' });
    await soon(() => site.logs.map(({ event }) => event)).toContain('catalogue.changed');
    await site.settled();
    await site.demo.setFault('error');

    const titles = [];
    for (let path = '/en/works/all'; path; ) {
      const { list } = (await pageAt(site, path)).data;
      titles.push(...list.items.map(({ title }) => title));
      path = list.nextHref;
    }
    expect(titles).toHaveLength(works.length);
    expect(titles).toContain('Changed');
  }, 240_000);

  it('stays within the cache’s bound, and makes pages again after a change', async () => {
    const site = await countingSite({ env: { WARMING: 'on', CACHE_MB: '16', CATALOGUE_POLL_SECONDS: '1' } });
    expect(new Set(site.made).size).toBeLessThan(400);
    site.made.length = 0;
    await visit(site, '/en');
    expect(site.made).toEqual([]);
    site.demo.savePost({ ...postsOf(site.demo, 'news')[0], title: 'Changed' });
    await soon(() => site.made).toContain('/en/news');
    expect(site.made).not.toContain('/en/publication');
  }, 240_000);

  it('is off by setting', async () => {
    const site = await countingSite({ env: { WARMING: 'off' } });
    await visit(site, '/healthz');
    expect([site.made, pageCalls(site.demo)]).toEqual([[], []]);
  });
});
