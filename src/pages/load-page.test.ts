/** Pages on a service that is odd or partly failing, and views that fail. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseHtml, select } from '../e2e/support/markup.ts';
import { startSite } from '../e2e/support/site.ts';
import { post, sharedSite, smallStudio } from '../e2e/support/small-studio.ts';
import { pageAt, visit } from '../e2e/support/visit.ts';
import { ROUTES } from './routes.ts';

const ids = ({ data }) => data.list.items.map(({ id }) => id);
const mainOf = ({ text }) => select(parseHtml(text), 'main')[0];

async function failingAt(only) {
  const site = await startSite({ demo: { studio: smallStudio() }, prepare: (demo) => demo.setFault('error', only) });
  onTestFinished(site.close);
  return site;
}

describe('a service that ignores lang and has no translations', () => {
  const site = sharedSite({ demo: { studio: smallStudio(), polylang: 'free' } });

  test('lists no item whose permalink is in the other language, and goes on past a page left short', async () => {
    const first = await pageAt(site, '/zh/works/all');
    expect(ids(first)).toEqual([]);
    expect(select(mainOf(await visit(site, '/zh/works/all')), 'a', { href: '/zh/works/all?page=2' })).not.toEqual([]);
    expect(ids(await pageAt(site, first.data.list.nextHref))).toEqual([102, 101]);
  });

  test('keeps an item whose language nothing tells', async () => {
    expect(ids(await pageAt(site, '/en/brand'))).toEqual([601, 600]);
  });

  test('leaves the other language out of search', async () => {
    expect(ids(await pageAt(site, '/zh/search?q=trellis'))).toEqual([]);
  });

  test('switches language by a shared slug, and to the original where there is no translation', async () => {
    expect((await pageAt(site, '/en/works')).switchHref).toBe('/zh/works/painting');
    const { switchHref } = await pageAt(site, '/en/works/ink');
    expect((await pageAt(site, switchHref)).data).toMatchObject({ title: 'Ink & Paper – II', originalLang: 'en' });
  });
});

describe('odd content', () => {
  const twin = (id, lang) => post(id, 'news', lang, 'shared', { translations: { en: 510, zh: 511 } });
  const site = sharedSite({
    env: { CATALOGUE_POLL_SECONDS: '900' },
    prepare(demo) {
      for (const one of [
        post(108, 'works', 'en', '', { terms: { works_category: [1] } }),
        twin(510, 'en'),
        twin(511, 'zh'),
      ])
        demo.savePost(one);
    },
  });

  test('a malformed item is dropped and logged, and its list stands', async () => {
    expect(ids(await pageAt(site, '/en/works/paper'))).toEqual([107, 100]);
    expect(site.logs).toContainEqual(expect.objectContaining({ event: 'cms.malformed', id: 108 }));
  });

  test('a translation that was deleted a moment ago does not redirect to itself', async () => {
    site.demo.deletePost(511);
    expect((await visit(site, '/zh/news/shared')).status).toBe(200);
  });
});

describe('when part of the service fails', () => {
  test('a list stands without its menu, banner and filters', async () => {
    const site = await failingAt(/menus|banner|\/works_category/);
    const page = await pageAt(site, '/en/works/all');
    expect([ids(page).length, page.data.filters, page.data.banner]).toEqual([10, [], undefined]);
    expect(page.site.menu.map(({ label }) => label)).toEqual([
      'Works',
      'Exhibition',
      'Read',
      'Publication',
      'News',
      'About',
    ]);
    expect(site.logs).toContainEqual(expect.objectContaining({ reason: 'Work category load failed' }));
    expect((await pageAt(site, page.data.list.items[0].href)).data.title).toBe('cross-12');
  });

  test('home stands without its news, and an item without its translation or picture sizes', async () => {
    const site = await failingAt(/\/news\?|\/media|include=101/);
    expect((await pageAt(site, '/en')).data).toMatchObject({ news: [], works: { length: 8 } });
    expect((await pageAt(site, '/en/works/ink')).data).toMatchObject({
      title: 'Ink & Paper – II',
      pictures: { length: 2 },
    });
  });

  test.each([
    ['/en/exhibition/solo', /\/exhibition_category\?/, 'unavailable'],
    ['/en/works/all?year=2008', /\/works_category_time/, 'unavailable'],
    ['/en/works/detail/ink', /\/works\?/, 'unavailable'],
    ['/zh/news', /\/news\?/, '暂时无法显示'],
    ['/en', /./, 'unavailable'],
    ['/en/search?q=ink', /./, 'unavailable'],
  ])(
    '%s without %s is unavailable, not missing, and keeps the service’s words to itself',
    async (path, only, words) => {
      const answer = await visit(await failingAt(only), path);
      expect([answer.status, answer.headers.has('retry-after')]).toEqual([503, true]);
      expect(mainOf(answer).text).toContain(words);
      expect(answer.text).not.toContain('crashed');
    },
  );

  test('About is empty, and not kept', async () => {
    const { status, headers, text } = await visit(await failingAt(/\/pages/), '/_data/en/about');
    expect([status, headers.get('cache-control'), JSON.parse(text).data]).toEqual([
      200,
      'no-store',
      { screen: 'about' },
    ]);
  });
});

describe('when our own code fails', () => {
  const route = (name, load) => ({ path: `/:lang/${name}`, checks: ['language'], load });
  const site = sharedSite({
    routes: [
      route('bad-loader', () => Promise.reject(new Error('A private detail'))),
      route('bad-view', async () => ({ data: { screen: 'list', section: 'news' }, switchHref: '/zh' })),
      route('bad-frame', async ({ config }) => {
        // The footer, which the error page has too, cannot show this.
        config.identity.zh.copyright = { not: 'text' };
        return { data: { screen: 'about' }, switchHref: '/en' };
      }),
      ...ROUTES,
    ],
  });

  test.each([
    ['/en/bad-loader', 'Something went wrong on our side.', 'page.failed'],
    ['/en/bad-view', 'Something went wrong on our side.', 'page.render-failed'],
    ['/zh/bad-frame', '显示错误页面时出错', 'page.error-page-failed'],
  ])('%s is a 500 that says %j and leads home', async (path, words, event) => {
    const answer = await visit(site, path);
    expect([answer.status, mainOf(answer).text]).toEqual([500, expect.stringContaining(words)]);
    expect(select(mainOf(answer), 'a', { href: path.slice(0, 3) })).toHaveLength(1);
    expect(answer.text).not.toContain('private detail');
    expect(site.logs).toContainEqual(expect.objectContaining({ event }));
  });
});
