import { describe, expect, onTestFinished, test } from 'vitest';
import { completed, recording, replay, rowsOf } from '../../e2e/support/recordings.ts';
import { Shelf } from '../catalogue/shelf.ts';
import { readBanner } from './banners.ts';
import { findItem, findTranslation, readSummaries } from './items.ts';
import { readExhibitions, readList } from './lists.ts';
import { readPictures } from './media.ts';
import { readMenu } from './menu.ts';
import { searchService } from './search.ts';
import { readFacet, readVocabulary } from './terms.ts';

async function service(reply) {
  const replaying = await replay(reply);
  onTestFinished(replaying.close);
  return replaying;
}

const ids = (items) => items.map(({ id }) => id);
const labels = ({ terms }) => terms.map(({ label }) => label);
const anything = expect.any(String);
const WORKS = { kind: 'works', locale: 'en', page: 1, size: 10 };

describe('an item by slug', () => {
  test('is asked for in its language, with every field that its page uses and no dotted name inside a list', async () => {
    const { reader, sent } = await service(completed('slug-works-zh'));
    expect(await findItem(reader, 'works', '十示-2021-1', 'zh')).toMatchObject({ id: 101 });
    expect(sent).toEqual([{ path: '/wp/v2/works', slug: '十示-2021-1', lang: 'zh', _fields: anything }]);
    const needed = 'slug excerpt modified content introduction thumbnail gallery related_news works_category';
    expect(sent[0]._fields.split(',')).toEqual(expect.arrayContaining(needed.split(' ')));
    expect(sent[0]._fields).not.toContain('.');
  });

  test.each([
    ['article', 'an-article', 'article', '/wp/v2/posts', 134],
    ['brand', 'scarf', 'slug-biz', '/wp/v2/biz', 127],
    ['page', 'about', 'about-en', '/wp/v2/pages', 132],
    ['publication', 'crosses-catalogue', 'slug-publication', '/wp/v2/publication', 117],
    ['page', 'about', 'about-no-lang', '/wp/v2/pages', 132],
    ['works', '十示草图', 'slug-double-encoded', '/wp/v2/works', 103],
  ])('the %s %s is found in %s, at %s', async (kind, slug, name, path, id) => {
    const { reader, sent } = await service(completed(name));
    expect(await findItem(reader, kind, slug, 'en')).toMatchObject({ id, kind, slug });
    expect(sent).toMatchObject([{ path }]);
  });

  test.each([
    ['no-such', 'slug-unknown'],
    ['unannounced-draft', 'slug-draft'],
    ['collectors-preview', 'slug-news-protected'],
    ['no-such', 'slug-empty'],
    ['crosses', 'slug-comma'],
    ['no-such', 'slug-upper-case'],
  ])('%s is not found in %s', async (slug, name) => {
    expect(await findItem((await service(completed(name))).reader, 'works', slug, 'en')).toBeUndefined();
  });

  test.each(['', 'a,b', 'a b', '..', 'a/b'])('%j is not asked for', async (slug) => {
    const { reader, sent } = await service(completed('slug-empty'));
    expect([await findItem(reader, 'works', slug, 'en'), sent]).toEqual([undefined, []]);
  });

  test('is looked for in the other language when its own has none', async () => {
    const { reader, sent } = await service(({ lang }) =>
      completed(lang === 'zh' ? 'slug-other-lang' : 'slug-works-en'),
    );
    expect(await findItem(reader, 'works', 'crosses-2021-1', 'zh')).toMatchObject({ id: 100, lang: 'en' });
    expect(sent.map(({ lang }) => lang)).toEqual(['zh', 'en']);
  });
});

describe('items by id', () => {
  test('are asked for as a list, in order and unpaged, where drafts and unknown ids are simply absent', async () => {
    const { reader, sent } = await service(completed('include-orderby-include'));
    expect(ids(await readSummaries(reader, 'works', [107, 100, 114, 999999, 105]))).toEqual([107, 100, 105]);
    expect(sent).toEqual([
      {
        path: '/wp/v2/works',
        include: '107,100,114,999999,105',
        orderby: 'include',
        per_page: '100',
        _fields: anything,
      },
    ]);
  });

  test.each([
    [0, []],
    [250, [100, 100, 50]],
  ])('%i ids take calls for %j', async (length, sizes) => {
    const { reader, sent } = await service('list-empty');
    await readSummaries(
      reader,
      'works',
      Array.from({ length }, (_, index) => index + 1),
    );
    expect(sent.map(({ include }) => include.split(',').length).sort((a, b) => b - a)).toEqual(sizes);
  });

  test('a translation’s slug is fetched without a language, which would hide it', async () => {
    const { reader, sent } = await service(({ lang }) =>
      completed(lang ? 'translations-include-with-lang' : 'translations-include'),
    );
    const item = { id: 100, kind: 'works', translations: { en: 100, zh: 101 } };
    expect(await findTranslation(reader, item, 'zh')).toMatchObject({ id: 101, slug: '十示-2021-1' });
    expect(await findTranslation(reader, item, 'en')).toBeUndefined();
    expect(sent).toMatchObject([{ include: '101' }]);
  });
});

describe('pictures', () => {
  test('get their sizes from the media library, in any language', async () => {
    const { reader, sent } = await service(({ lang }) => (lang ? 'media-include-other-lang' : 'media-include'));
    const pictures = await readPictures(reader, { featuredMediaId: 98, gallery: [{ id: 97, src: '/uploads/a.jpg' }] });
    expect(pictures).toMatchObject([
      { id: 98, src: '/uploads/2022/11/hall-scaled.jpg', width: 2560, height: 1707 },
      { id: 97, src: '/uploads/a.jpg', width: 400, height: 600 },
    ]);
    expect(sent).toEqual([
      { path: '/wp/v2/media', include: '98,97', orderby: 'include', per_page: '100', _fields: anything },
    ]);
  });

  test('take no call when the featured media is 0', async () => {
    const { reader, sent } = await service(({ slug }) =>
      slug ? completed('list-news-by-year') : 'media-include-empty',
    );
    expect(await readPictures(reader, { ...(await findItem(reader, 'news', '新展开幕', 'zh')), gallery: [] })).toEqual(
      [],
    );
    expect(sent).toHaveLength(1);
  });

  test.each([
    ['media-include-zero', 'cms.no-media'],
    ['fail-php-fatal', 'page.degraded'],
  ])('stay unmeasured after %s, which is logged', async (name, event) => {
    const { reader, warnings } = await service(name);
    const gallery = [{ id: 5, src: '/uploads/a.jpg' }];
    expect(await readPictures(reader, { gallery })).toEqual(gallery);
    expect(warnings.at(-1)).toMatchObject({ event });
  });
});

describe('lists', () => {
  test('are filtered by term ids under their taxonomies’ names, with totals from the headers', async () => {
    const { reader, sent } = await service('list-works-page-2');
    const slice = await readList(reader, { ...WORKS, page: 2, termIds: { category: 98, year: 267, material: 277 } });
    expect(slice).toMatchObject({ items: [{ id: 112 }, { id: 113 }], total: 12, pages: 2 });
    const filters = { works_category: '98', works_category_time: '267', works_category_material: '277' };
    expect(sent).toEqual([
      { path: '/wp/v2/works', lang: 'en', page: '2', per_page: '10', _fields: anything, ...filters },
    ]);
    expect(sent[0]._fields).toContain('thumbnail.ID,thumbnail.guid');
  });

  test.each(['list-page-past-end', 'list-empty', 'list-empty-page-2', 'list-filter-unknown-id', 'list-category-96-en'])(
    '%s means no more',
    async (name) => {
      expect(await readList((await service(name)).reader, { ...WORKS, page: 3 })).toEqual({
        items: [],
        total: 0,
        pages: 0,
      });
    },
  );

  test('a filter that the service ignores is applied here', async () => {
    const { items } = await readList((await service('list-works-page-1')).reader, {
      ...WORKS,
      termIds: { category: 98 },
    });
    expect(ids(items)).toEqual([100, 104, 105, 106, 107, 108, 109, 110, 111]);
  });

  test.each([
    ['list-no-lang', [122, 124, 125, 126]],
    ['free-polylang-list', [123, 122, 124, 125, 126]],
  ])('of %s, items known to be Chinese are not listed in English', async (name, expected) => {
    const { reader } = await service(completed(name));
    expect(ids((await readList(reader, WORKS)).items)).toEqual(expected);
    expect(ids(await readExhibitions(reader, 'en'))).toEqual(expected);
  });

  test('exhibitions are read whole, 100 a call, in no order that the service would reject', async () => {
    const [row] = rowsOf('list-exhibition');
    const { reader, sent } = await service(({ page }) => ({
      status: 200,
      headers: { 'x-wp-totalpages': '3' },
      body: [{ ...row, id: page }],
    }));
    expect(ids(await readExhibitions(reader, 'en'))).toEqual([1, 2, 3]);
    expect(sent[0]).toEqual({ path: '/wp/v2/exhibition', lang: 'en', page: '1', per_page: '100', _fields: anything });
  });
});

describe('terms', () => {
  test.each([
    ['works', 'category', 'works_category', undefined, ['Painting', 'Paper & Print', 'Sculpture']],
    ['works', 'year', 'works_category_time', 'desc', ['2021', '1990-1999']],
    ['works', 'material', 'works_category_material', undefined, ['Acrylic on canvas']],
    ['exhibition', 'category', 'exhibition_category', undefined, ['Group', 'Solo']],
    ['literature', 'category', 'literature_category', undefined, ['Essay']],
    ['literature', 'year', 'year_index', 'desc', ['2021', '2009']],
    ['publication', 'category', 'publication_category', 'desc', ['Catalogue']],
    ['publication', 'year', 'publication_category_time', 'desc', ['2020']],
    ['news', 'category', 'news_category_plus', undefined, ['Press']],
    ['news', 'year', 'news_category_time', 'desc', ['2022', '2021']],
  ])('the %s %s list comes from %s', async (section, facet, taxonomy, order, expected) => {
    const { reader, sent } = await service(`terms-${taxonomy}`);
    expect(labels(await readFacet(reader, section, facet, 'en'))).toEqual(expected);
    expect(sent).toEqual([
      { path: `/wp/v2/${taxonomy}`, lang: 'en', order, page: '1', per_page: '100', _fields: anything },
    ]);
  });

  test.each([
    [
      'terms-works_category',
      'en',
      { id: 98, introduction: 'Crosses on canvas. Since 1988.', translations: { zh: 96 } },
    ],
    ['terms-works_category-zh', 'zh', { id: 96, translations: { en: 98 } }],
    ['free-polylang-terms', 'en', { id: 98, translations: {} }],
  ])('painting has its own id in %s', async (name, locale, expected) => {
    const { terms } = await readFacet((await service(name)).reader, 'works', 'category', locale);
    expect(terms.find(({ slug }) => slug === 'painting')).toMatchObject(expected);
  });

  test('more than 100 are paged through, even when a page turns out empty', async () => {
    const first = { ...recording('tags-include'), headers: { 'x-wp-totalpages': '2' } };
    const { reader, sent } = await service(({ page }) => (page === '1' ? first : 'terms-page-past-end'));
    expect(labels(await readFacet(reader, 'news', 'tag', 'en'))).toEqual(['Grid']);
    expect(sent.map(({ page }) => page)).toEqual(['1', '2']);
  });

  test.each([
    ['terms-alpha_index', 'alpha_index', 332],
    ['terms-page-past-end', 'literature_category_a_z', 317],
    ['route-works_category_year', 'literature_category_a_z', 317],
  ])('when the alphabet index answers as %s, Read is filtered by %s', async (name, taxonomy, id) => {
    const replies = { '/wp/v2/alpha_index': name, '/wp/v2/literature_category_a_z': 'terms-literature_category_a_z' };
    const { reader, sent } = await service(({ path }) => replies[path] ?? 'list-empty');
    expect(await readFacet(reader, 'literature', 'letter', 'en')).toMatchObject({ taxonomy, terms: [{ id }] });
    await readList(reader, { ...WORKS, kind: 'literature', termIds: { letter: id } });
    expect(sent.at(-1)).toMatchObject({ path: '/wp/v2/literature', [taxonomy]: String(id) });
  });

  test.each([
    ['category', 'Work category load failed'],
    ['year', 'Work year category load failed'],
    ['material', 'Work material category load failed'],
  ])('a failed work %s list is left out, and logged as %j', async (facet, reason) => {
    const { reader, warnings } = await service('fail-php-fatal');
    expect(await readVocabulary(reader, 'works', [facet], 'en')).toEqual({});
    expect(warnings).toContainEqual({ event: 'page.degraded', reason });
  });
});

describe('search', () => {
  const TYPES = 'works,exhibition,literature,publication,news,biz,post,page';
  const searching = (name) =>
    service(({ path, include }) => {
      if (path === '/wp/v2/search') return name;
      const body = include.split(',').map((id) => ({ ...rowsOf('search-detail')[0], id }));
      return { status: 200, headers: {}, body };
    });

  test('names its types and page size, keeps the service’s order, and takes one more call for each type', async () => {
    const { reader, sent } = await searching('search-zh');
    expect(ids(await searchService(reader, '十示', 'zh'))).toEqual([120, 101, 103, 118, 123, 122, 116]);
    expect(sent[0]).toEqual({
      path: '/wp/v2/search',
      search: '十示',
      lang: 'zh',
      subtype: TYPES,
      page: '1',
      per_page: '100',
      _fields: anything,
    });
    expect(sent).toHaveLength(6);
  });

  test.each([
    ['search-en', ['/wp/v2/exhibition', '/wp/v2/news']],
    ['search-finds-page', ['/wp/v2/pages']],
    ['search-finds-banner', []],
    ['search-no-result', []],
    ['search-page-past-end', []],
  ])('the results of %s are looked up at %j', async (name, paths) => {
    const { reader, sent } = await searching(name);
    expect(await searchService(reader, 'grid', 'en')).toHaveLength(paths.length);
    expect(
      sent
        .slice(1)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(paths);
  });

  test('a result’s language is read from its permalink when the service gives none', async () => {
    const hits = rowsOf('free-polylang-search');
    const { reader } = await service(({ path, include }) => {
      if (path === '/wp/v2/search') return 'free-polylang-search';
      const wanted = hits.filter(({ id }) => include.split(',').includes(String(id)));
      return { status: 200, headers: {}, body: wanted.map((hit) => ({ ...hit, link: hit.url })) };
    });
    const found = await searchService(reader, '十示', 'en');
    expect([found.length, ids(found.filter(({ lang }) => lang === 'en'))]).toEqual([7, [122]]);
  });

  test('nothing is not searched for', async () => {
    const { reader, sent } = await searching('search-empty-term');
    expect([await searchService(reader, '', 'en'), sent]).toEqual([[], []]);
  });
});

describe('menus and banners', () => {
  test.each([
    ['menu-zh', 3],
    ['menu-unknown', 0],
  ])('%s has %i entries', async (name, length) => {
    const { reader, sent } = await service(name);
    expect(await readMenu(reader, 'zh')).toHaveLength(length);
    expect(sent).toEqual([{ path: '/menus/v1/menus/main-nav-zh' }]);
  });

  const picture = (file) => ({ src: `/uploads/2022/11/${file}` });
  test.each([
    [
      'banner-home-en',
      'home',
      'en',
      '169',
      {
        id: 129,
        title: 'Home & hero',
        picture: picture('hall.jpg'),
        video: '/uploads/2022/11/intro.mp4',
        href: '/en/works',
      },
    ],
    ['banner-home-zh', 'home', 'zh', '169', { id: 130, title: '首页', picture: picture('%E5%8D%81%E7%A4%BA-02.jpg') }],
    ['banner-works', 'works', 'en', '171', { id: 131, title: 'Works', picture: picture('cross-01.jpg') }],
    ['banner-none', 'exhibition', 'en', '254', undefined],
    ['banner-home-zh', 'home', 'en', '169', undefined],
    ['route-post-singular', 'home', 'en', '169', undefined],
  ])('%s as the %s banner in %s', async (name, place, lang, location, banner) => {
    const { reader, sent } = await service(name);
    expect(await readBanner(reader, place, lang)).toEqual(banner);
    expect(sent).toEqual([{ path: '/wp/v2/banner', lang, location, _fields: anything }]);
    expect(reader.degraded).toBe(false);
  });

  test.each([
    ['menu-en', 5, (reader) => readMenu(reader, 'en')],
    ['banner-works', 15, (reader) => readBanner(reader, 'works', 'en')],
    ['terms-works_category', 15, (reader) => readFacet(reader, 'works', 'category', 'en')],
  ])('%s is kept for %i minutes', async (name, minutes, read) => {
    const { reader, sent } = await service(name);
    reader.freshUntil = Number.POSITIVE_INFINITY;
    const before = Date.now();
    await read(reader);
    await read(reader);
    expect(sent).toHaveLength(1);
    expect(reader.freshUntil - minutes * 60_000).toBeGreaterThanOrEqual(before);
    expect(reader.freshUntil - minutes * 60_000).toBeLessThanOrEqual(Date.now());
  });
});

describe('failures', () => {
  test('a taxonomy that vanishes keeps its last good terms', async () => {
    let answer = 'terms-works_category';
    const { reader, warnings } = await service(() => answer);
    const before = labels(await readFacet(reader, 'works', 'category', 'en'));
    answer = 'route-works_category_year';
    reader.source.cache.expire(reader.tags);
    await readFacet(reader, 'works', 'category', 'en');
    await expect.poll(() => warnings).toMatchObject([{ event: 'cms.stale' }]);
    expect(labels(await readFacet(reader, 'works', 'category', 'en'))).toEqual(before);
  });

  test('a missing type is a failure, until the catalogue has found that the studio has none', async () => {
    const { reader } = await service('route-post-singular');
    const list = () => readList(reader, { kind: 'brand', locale: 'en', page: 1, size: 10 });
    await expect(list()).rejects.toMatchObject({ failure: 'no-route' });
    reader.source.catalogue.put('brand', new Shelf());
    expect(await list()).toEqual({ items: [], pages: 0, total: 0 });
    expect(await findItem(reader, 'brand', 'scarf', 'en')).toBeUndefined();
  });

  test.each([
    'fail-maintenance',
    'fail-maintenance-html',
    'fail-database-down',
    'fail-database-down-html',
    'fail-php-fatal',
    'fail-bom-on-404',
  ])('%s is an error in our own words, never a missing item', async (name) => {
    await expect(findItem((await service(name)).reader, 'works', 'a', 'en')).rejects.toThrow(
      /^The service answered \d+( \w+)?$/,
    );
  });

  test.each(['fail-bom-before-json', 'fail-php-warning-before-json'])('the answer behind %s is used', async (name) => {
    const { reader, warnings } = await service(name);
    expect(labels(await readFacet(reader, 'works', 'category', 'en'))).toContain('crosses-2021-1');
    expect(warnings[0].event).toBe('cms.noise');
  });
});
