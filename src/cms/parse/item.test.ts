import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isoTime } from '../../content/dates.ts';
import { itemPath } from '../../content/paths.ts';
import { parseContext, recording, rowsOf } from '../../e2e/support/recordings.ts';
import { CmsError } from '../errors.ts';
import { mediaPicture, mediaRow } from './files.ts';
import { itemOf } from './item.ts';
import { parseMenu } from './menu.ts';
import { parseSummaries, postRow } from './summary.ts';
import { plainText, shorten } from './text.ts';

fc.configureGlobal({ seed: 1, numRuns: 200 });

const parse = (kind, row, context = parseContext()) => itemOf(kind, postRow.parse(row), 'en', context);
const item = (kind, name, changes = {}) => parse(kind, { ...rowsOf(name)[0], ...changes });
const list = (kind, name) => parseSummaries(kind, rowsOf(name), parseContext());
const CROSS = '/uploads/2022/11/cross-01.jpg';

describe('values', () => {
  test('an exhibition has all its fields', () => {
    expect(item('exhibition', 'slug-exhibition-gutenberg')).toMatchObject({
      id: 122,
      title: 'Grid & Cross: “Thirty Years”',
      lang: 'en',
      translations: { en: 122, zh: 123 },
      startDate: '2022-09-03',
      endDate: '2022-12-18',
      venue: 'Hall A & B, Example Museum',
      curator: 'A. Curator',
      termIds: { category: [282], year: [292] },
      picture: { src: '/uploads/2022/11/hall.jpg' },
    });
  });

  test.each(['slug-exhibition-empty-fields', 'slug-exhibition-never-saved'])('everything in %s is empty', (name) => {
    const empty = { startDate: '', endDate: '', venue: '', body: '', gallery: [], videos: [], related: [] };
    expect(item('exhibition', name)).toMatchObject({ ...empty, picture: undefined });
  });

  test.each([false, [], '', null, undefined])('%j counts as empty in every optional field', (nothing) => {
    const fields = ['thumbnail', 'gallery', 'related_works', 'works_category', 'introduction', 'translations', 'next'];
    const row = { ...Object.fromEntries(fields.map((field) => [field, nothing])), featured_media: 96 };
    const parsed = item('works', 'slug-works-empty-fields', row);
    expect(parsed).toMatchObject({
      gallery: [],
      related: [],
      introduction: '',
      featuredMediaId: 96,
      nextSlug: undefined,
    });
    expect([parsed.termIds, parsed.translations]).toEqual([{}, {}]);
  });

  test.each(['0000-00-00', '2021-01-01'])('%s is no last day for an exhibition that opens in 2022', (date_end) => {
    expect(item('exhibition', 'slug-exhibition-zh', { date_end })).toMatchObject({
      startDate: '2022-09-03',
      endDate: '',
    });
  });

  test('a date stays as written', () => {
    expect(item('page', 'about-en').date).toBe('2020-01-01 09:00:00');
  });

  test('titles lose their tags and entities', () => {
    const [first, second] = list('works', 'list-works-page-1');
    expect([first.title, second.title]).toEqual(['Crosses 2021-1 “Red” & Green', 'Artist’s Proof II']);
  });

  test.each([
    ['Ink &amp; Paper &#8211; <em>II</em>', 'Ink & Paper – II'],
    ['&amp;lt;b&amp;gt; &lt;i&gt;', '&lt;b&gt; <i>'],
    ['1 < 2 & 3', '1 < 2 & 3'],
    ['<p>One</p><p>two<br>three</p><style>p{}</style>', 'One two three'],
    ['a\0b&#1;\ud800', 'ab'],
  ])('%j is the text %j', (html, text) => expect(plainText(html)).toBe(text));

  test.each([
    ['one two three', 9, 'one two…'],
    ['𠀀𠀀𠀀', 2, '𠀀𠀀…'],
    ['𠀀𠀀', 2, '𠀀𠀀'],
  ])('%s cut to %i is %s', (text, length, cut) => expect(shorten(text, length)).toBe(cut));

  test('an excerpt loses its shortcodes', () => {
    expect(list('literature', 'list-literature-by-category')[0].excerpt).toBe(
      'First paragraph. Same paragraph, new line. Centred',
    );
  });

  test('Chinese slugs are held decoded, and file addresses encoded once', () => {
    expect(list('works', 'list-works-zh').map(({ slug }) => slug)).toEqual(['十示-2021-1', '十示草图']);
    expect(item('works', 'slug-works-zh').picture.src).toBe('/uploads/2022/11/%E5%8D%81%E7%A4%BA-02.jpg');
  });

  test('a file has a numeric id, and shows once though it is both thumbnail and gallery', () => {
    expect(item('works', 'item-by-id-all-fields').gallery).toMatchObject([
      { id: 97, title: '十示 02', caption: '局部', description: '布面丙烯' },
    ]);
  });

  test('a document in a gallery is not taken for a picture', () => {
    const gallery = [{ ID: '5', guid: 'https://cms.example.org/cms/wp-content/uploads/notes.pdf' }];
    expect(item('works', 'slug-works-empty-fields', { gallery }).gallery).toEqual([]);
  });

  test.each([
    ['fields-thumbnail-id-only', undefined],
    ['fields-thumbnail-id-guid', 0],
    ['fields-thumbnail-upper-id', 98],
  ])('the picture of %s has the id %s', (name, id) => expect(item('exhibition', name).gallery[0]?.id).toBe(id));

  test('files that the service drops for their language are simply missing', () => {
    expect(item('exhibition', 'pods-cache-cold').gallery).toHaveLength(1);
    expect(item('exhibition', 'pods-cache-warm').gallery).toHaveLength(3);
  });

  test('a media description loses the link that WordPress puts first', () => {
    expect(mediaPicture(mediaRow.parse(recording('media-by-id').body), parseContext().links)).toEqual({
      id: 96,
      src: CROSS,
      title: 'Cross 01',
      caption: 'Detail, “upper left” & edge',
      description: 'Acrylic on canvas, 140 x 160 cm',
      width: 1200,
      height: 800,
    });
  });

  test.each([
    [
      rowsOf('slug-exhibition-gutenberg')[0].embed_video,
      ['https://player.example.com/embed/456', 'https://video.example.com/watch/123'],
    ],
    [
      '<iframe src="https://player.vimeo.com/video/1?a=1&amp;b=2"></iframe><script src="https://player.vimeo.com/api/player.js"></script>',
      ['https://vimeo.com/1'],
    ],
    ['See https://youtu.be/a, or (https://www.youtube.com/watch?v=a).', ['https://www.youtube.com/watch?v=a']],
    ['视频：https://video.example.com/1。', ['https://video.example.com/1']],
    ['https://cms.example.org/cms/wp-content/uploads/a.mp4', ['/uploads/a.mp4']],
    ['ftp://example.com/a http://intranet/a javascript://example.com/a soon', []],
  ])('the videos in %j are found', (embed_video, hrefs) => {
    expect(item('news', 'slug-news-related-protected', { embed_video }).videos.map(({ href }) => href)).toEqual(hrefs);
  });

  test.each([
    [{ source: 'Example Daily' }, undefined, 'Example Daily'],
    [{ source: 'https://daily.example.com/a' }, 'https://daily.example.com/a', ''],
    [{ source: 'Daily', link: 'https://daily.example.com/a' }, 'https://daily.example.com/a', 'Daily'],
    [{ source: 'https://cms.example.org/cms/news/a/' }, undefined, ''],
    [{ source: '', link: 'https://www.example.org/en/news/a' }, undefined, ''],
  ])('news with %j has the source %s and the credit %j', (fields, sourceUrl, credit) => {
    expect(item('news', 'list-news', fields)).toMatchObject({ sourceUrl, credit });
  });

  test.each([
    ['zh', 'https://cms.example.org/cms/en/news/a/', 'zh'],
    [undefined, 'https://cms.example.org/cms/en/news/a/', 'en'],
    [undefined, 'https://cms.example.org/cms/news/a/', undefined],
    [undefined, 'https://daily.example.com/en/a', undefined],
  ])('with lang %s and the link %s, the language is %s', (lang, link, expected) => {
    expect(item('news', 'list-news', { lang, link }).lang).toBe(expected);
  });

  test('the neighbours that the service names are kept, as slugs or as posts', () => {
    const named = item('works', 'slug-works-en', { previous: '%e5%8d%81', next: { slug: 'b' } });
    expect(named).toMatchObject({ previousSlug: '十', nextSlug: 'b' });
  });
});

describe('related items', () => {
  const ids = ({ related }) => related.map(({ id }) => id);

  test.each(['related-array-depth-1', 'related-array-depth-2'])('the rows of %s become summaries', (name) => {
    expect(item('exhibition', name).related.find(({ id }) => id === 100)).toMatchObject({
      kind: 'works',
      slug: 'crosses-2021-1',
      title: 'Crosses 2021-1 "Red" & Green',
      lang: 'en',
      picture: { src: CROSS },
      termIds: { category: [98], year: [267], material: [277] },
    });
  });

  test.each([
    ['exhibition', 'slug-exhibition-gutenberg', [115, 100]],
    ['exhibition', 'related-id', []],
    ['exhibition', 'related-name', []],
    ['exhibition', 'related-with-draft', [100]],
    ['exhibition', 'related-draft-allowed', [100]],
    ['article', 'article', [115]],
  ])('the %s in %s has, oldest first, %j', (kind, name, expected) => expect(ids(item(kind, name))).toEqual(expected));

  test('nothing of a protected item is kept', () => {
    expect(JSON.stringify(item('news', 'slug-news-related-protected'))).not.toMatch(/collectors|password|protected/i);
    expect(list('news', 'list-news').map(({ id }) => id)).toEqual([119]);
    expect(list('news', 'slug-news-protected')).toEqual([]);
  });

  test('a malformed entry is dropped and logged, a draft without a slug only dropped', () => {
    const context = parseContext();
    const [row] = rowsOf('related-draft-allowed');
    const [good, draft] = row.related_works;
    const related_works = [{ ...draft, post_name: '' }, { ...good, ID: 7, post_date: null }, good];
    expect(ids(parse('exhibition', { ...row, related_works }, context))).toEqual([100]);
    expect(context.warnings).toEqual([{ event: 'cms.malformed', id: 7 }]);
  });
});

describe('menus', () => {
  const outline = (entries) => entries.map(({ label, href, children }) => [label, href, ...outline(children)]);
  const menu = (locale) => parseMenu(recording(`menu-${locale}`).body, locale, parseContext());

  test('every kind of entry leads to a page of the site, outside it, or nowhere', () => {
    expect(outline(menu('en'))).toEqual([
      ['Works', '/en/works', ['Paper & Print', '/en/works/paper']],
      ['Exhibition', undefined, ['Solo', '/en/exhibition/solo']],
      ['Read', '/en/literature'],
      ['Shop & Editions', 'https://shop.example.com/?a=1&b=2'],
      ['About', '/en/about'],
    ]);
    expect(menu('en').map(({ section, external }) => section ?? external)).toEqual([
      'works',
      'exhibition',
      'literature',
      true,
      'about',
    ]);
    expect(menu('en')[0].children[0].description).toBe('On paper');
  });

  test('a Chinese slug is encoded once', () => {
    expect(menu('zh')[0].children[0].href).toBe('/zh/works/%E7%BA%B8%E6%9C%AC');
  });

  test('anything else is a bad answer', () => {
    expect(() => parseMenu([], 'en', parseContext())).toThrow(CmsError);
  });
});

describe('odd answers', () => {
  const [good] = rowsOf('slug-exhibition-gutenberg');
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: fc.constantFrom('%', '%e5', '\ud800', '\0', '/', '.', '<', '&', 'a', '//') }),
    fc.constantFrom('2021-02-31T25:61:61', '0000-00-00 00:00:00', '9999-12-31T23:59:59'),
  );
  const fields = [...Object.keys(good), 'link', 'modified', 'source', 'time', 'introduction', 'excerpt', 'next'];
  const damaged = fc
    .dictionary(fc.constantFrom(...fields), odd, { maxKeys: 4 })
    .map((changes) => ({ ...good, ...changes }));

  test('a malformed row is dropped and logged, and the rest of the list stands', () => {
    const context = parseContext();
    expect(parseSummaries('exhibition', [null, { ...good, id: 5, slug: '' }, good], context)).toMatchObject([
      { id: 122 },
    ]);
    expect(context.warnings).toMatchObject([{ id: undefined }, { event: 'cms.malformed', id: 5, fields: ['slug'] }]);
  });

  test.each([{}, 'text', [1, 2]].map((body) => [body]))('%j is not taken for an empty list', (body) => {
    expect(() => parseSummaries('works', body, parseContext())).toThrow(CmsError);
  });

  test('whatever a field holds, the row is dropped or gives an item that can be linked and dated', () => {
    fc.assert(
      fc.property(damaged, (row) => {
        expect(parseSummaries('exhibition', [row, good], parseContext()).at(-1).id).toBe(122);
        if (!postRow.safeParse(row).success) return;
        const parsed = parse('exhibition', row);
        expect(new URL(itemPath('en', parsed), 'http://site').pathname).toMatch(/^\/en\/exhibition\/[^/]+$/);
        for (const date of [parsed.date, parsed.modified]) expect(Date.parse(isoTime(date, 'UTC'))).not.toBeNaN();
        expect(parsed.title).not.toMatch(/^$|[\0\p{Cs}]/u);
      }),
    );
  });

  test('whatever a menu entry holds, its link is a path or has a safe scheme', () => {
    const { body } = recording('menu-en');
    const value = fc.oneof(
      odd,
      fc.webUrl(),
      fc.constantFrom('javascript:a()', 'data:,', '/en/..//a.example/b', 'https://www.example.org//a.example'),
    );
    const changes = fc.dictionary(fc.constantFrom('url', 'slug', 'type', 'object', 'title'), value);
    fc.assert(
      fc.property(fc.constantFrom(...body.items), changes, (entry, changed) => {
        const [parsed] = parseMenu({ ...body, items: [{ ...entry, ...changed }] }, 'en', parseContext());
        expect(parsed?.href ?? '/').toMatch(/^(\/(?!\/)|#|https?:\/\/|mailto:|tel:)/);
      }),
    );
  });
});
