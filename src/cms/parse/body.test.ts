import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHtml, select } from '../../e2e/support/markup.ts';
import { parseContext, rowsOf } from '../../e2e/support/recordings.ts';
import { sanitiseBody, sanitiseField } from './body.ts';
import { plainText } from './text.ts';

const context = { links: parseContext().links, locale: 'en', title: 'The "title"' };
const clean = (html) => sanitiseBody(html, context);
const recorded = (name) => clean(rowsOf(name)[0].content.rendered);
const attributes = (html, name) => select(parseHtml(html), name).map((element) => element.attributes);
const UPLOADS = 'https://cms.example.org/cms/wp-content/uploads';

describe('a block editor body', () => {
  const html = recorded('slug-exhibition-gutenberg');

  test('links to the site, opens its pictures in the viewer and offers its embeds', () => {
    expect(attributes(html, 'a').map(({ href }) => href)).toEqual([
      '/en/works/detail/crosses-2021-1',
      '/img/zoom/uploads/2022/11/cross-01.jpg.jpg',
      '/img/zoom/uploads/2022/11/%E5%8D%81%E7%A4%BA-02.jpg.jpg',
      '/img/zoom/uploads/2022/11/hall-scaled.jpg.jpg',
      'https://video.example.com/watch/123',
      'https://player.example.com/embed/456',
    ]);
    expect(html).not.toMatch(/cms\.example|<iframe/);
  });

  test('has resized, measured, described and lazy pictures', () => {
    expect(attributes(html, 'img')[0]).toMatchObject({
      src: '/img/w960/uploads/2022/11/cross-01.jpg.jpg',
      width: '1200',
      height: '800',
      alt: 'The "title"',
      loading: 'lazy',
    });
  });
});

describe('a classic body', () => {
  const html = recorded('slug-literature-classic');

  test('keeps its words, captions and alignment, without styles or shortcodes', () => {
    expect(parseHtml(html).text.replace(/\s+/g, ' ')).toBe(
      'First paragraph. Same paragraph, new line. Studio, 2009 Detail, “upper left” & edge 局部 Centred',
    );
    expect(html).toContain('<p class="has-text-align-center">');
    expect(html).not.toMatch(/style|cms\.example/);
  });

  test('shows the originals of cropped thumbnails, whose proportions it does not know', () => {
    const [, thumbnail] = attributes(html, 'a');
    expect(thumbnail.href).toBe('/img/zoom/uploads/2022/11/cross-01.jpg.jpg');
    expect(thumbnail).not.toHaveProperty('data-width');
  });
});

test.each([
  ['<h1 onclick="a()">A</h1>', '<h2>A</h2>'],
  ['<p id="main" class="navbar aligncenter">A</p>', '<p class="aligncenter">A</p>'],
  ['<p>A<script>a()</script><svg><text>b</text></svg></p><p>&nbsp;</p>', '<p>A</p>'],
  ['<a href="javascript:a()">A</a>', '<span>A</span>'],
  [
    '<a href="https://a.example/" target="_blank">A</a>',
    '<a href="https://a.example/" target="_blank" rel="noopener">A</a>',
  ],
  [
    `<a href="${UPLOADS}/a.pdf">${UPLOADS}/a.pdf</a>`,
    '<a href="/uploads/a.pdf">https://www.example.org/uploads/a.pdf</a>',
  ],
  ['<p>[box id="1"]A [sic] [1] &lt;b&gt;[/box]</p>', '<p>A [sic] [1] &lt;b&gt;</p>'],
  [
    `<video src="${UPLOADS}/a.mp4" autoplay></video>`,
    '<video controls preload="none" playsinline src="/uploads/a.mp4"></video>',
  ],
  [`<audio src="${UPLOADS}/a.mp3"></audio>`, '<audio controls preload="none" src="/uploads/a.mp3"></audio>'],
  ['<p>https://a.example/page</p>', '<p>https://a.example/page</p>'],
  ['<img data-slot="0"><img src="data:image/png,a">', ''],
])('%s becomes %s', (html, expected) => expect(clean(html)).toBe(expected));

test('a known provider’s address on a line of its own becomes a player that waits for a click', () => {
  expect(attributes(clean('<p>https://vimeo.com/12</p>'), 'a')).toMatchObject([
    { href: 'https://vimeo.com/12', 'data-player': 'https://player.vimeo.com/video/12?autoplay=1' },
  ]);
});

test('a picture keeps a link to a page, but trades a link to its own file for the viewer', () => {
  const hrefs = (href) =>
    attributes(clean(`<a href="${href}"><img src="${UPLOADS}/a.jpg"></a>`), 'a').map((a) => a.href);
  expect(hrefs('https://a.example/')).toEqual(['https://a.example/']);
  expect(hrefs(`${UPLOADS}/a.jpg`)).toEqual(['/img/zoom/uploads/a.jpg.jpg']);
});

test('a custom field gets its paragraphs', () => {
  expect(sanitiseField('One &amp; two\r\nthree\r\n\r\n<em>Four</em>', context)).toBe(
    '<p>One &amp; two<br />three</p><p><em>Four</em></p>',
  );
});

describe('any markup', () => {
  const words = (text) => text.split(' ');
  const SAFE_ELEMENTS = words('p div span a img picture source video h2 b ul li table tbody tr td pre br');
  const SAFE_ATTRIBUTES = words(
    'id class href target rel tabindex src srcset sizes type width height alt loading decoding controls preload playsinline ' +
      'data-zoom data-width data-height data-caption data-player',
  );
  const name = fc.constantFrom(
    ...words(
      'p div a img iframe video source h1 b ul li table tr td pre script style svg math form input object base meta noscript textarea xmp template plaintext',
    ),
  );
  const value = fc.constantFrom(
    ...[
      'javascript:a()',
      ' JaVa\tScRiPt:a()',
      '&#106;avascript:a()',
      'data:text/html,a',
      '//a.example/"onload="a',
      '#a',
      '0',
    ],
    ...[
      `${UPLOADS}/a.jpg`,
      `${UPLOADS}/a'"><b>.mp4`,
      'https://vimeo.com/1',
      '/en/a/..//..//a.example/b',
      '"><script>',
      "$&$'",
    ],
  );
  const attribute = fc
    .tuple(
      fc.constantFrom(...words('href src srcset alt id class style onerror srcdoc action data-slot target name')),
      value,
      fc.constantFrom('"', "'", ''),
    )
    .map(([key, text, quote]) => ` ${key}=${quote}${text}${quote}`);
  const token = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(name, fc.string({ unit: attribute, maxLength: 3 })).map(([tag, rest]) => `<${tag}${rest}>`),
    },
    { weight: 2, arbitrary: name.map((tag) => `</${tag}>`) },
    value,
    fc.constantFrom(
      '<',
      '>',
      '<!--',
      '-->',
      '<![CDATA[',
      '&lt;',
      '&lt;img src=a onerror=a()&gt;',
      '[a_b ',
      ']',
      '\0',
      ' ',
    ),
  );
  const soup = fc.string({ unit: token, maxLength: 25, size: 'max' });

  test('comes out with only safe elements, attributes and schemes, as a browser would read it', () => {
    fc.assert(
      fc.property(soup, (html) => {
        const [body] = select(parseHtml(`<body>${clean(html)}`), 'body');
        for (const element of select(body, '*')) {
          expect(SAFE_ELEMENTS).toContain(element.name);
          expect(SAFE_ATTRIBUTES).toEqual(expect.arrayContaining(Object.keys(element.attributes)));
          const { href = '/', src = '/' } = element.attributes;
          expect(href).toMatch(/^(\/(?!\/)|#|https?:\/\/)/);
          expect(src).toMatch(/^\/(?!\/)/);
        }
      }),
      { seed: 1, numRuns: 800 },
    );
  });

  test('stays inside the element that it is put in', () => {
    const structure = fc.constantFrom(
      ...words('div p li ul dd dt a b table td h2 span figure').flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
      'text',
    );
    fc.assert(
      fc.property(fc.string({ unit: structure, maxLength: 12, size: 'max' }), (html) => {
        const page = parseHtml(`<div id="app"><div id="body">${clean(html)}</div><hr></div>`);
        expect(select(page, 'div', { id: 'app' })[0].children.map((child) => child.name)).toEqual(['div', 'hr']);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  // Work that grew with the square of the length would never get through these.
  test.each(['[', '[a_', '[a ', '//', '//!', '<', '&', '\n ', '<p>https://a', '<a href="/uploads/a', '</b>'])(
    'is got through when it is half a megabyte of %j',
    (piece) => {
      const html = `<p>start</p>${piece.repeat(5e5 / piece.length)}`;
      expect(sanitiseField(html, context)).toMatch(/^<p>start<\/p>/);
    },
  );

  test('is refused when it is nested without end', () => {
    const html = `start${'<b>'.repeat(300_000)}`;
    expect(() => clean(html)).toThrow('nested more than 1000 elements deep');
    expect(plainText(html)).toBe('start');
    expect(clean('<p>a<br>b<img></p>'.repeat(2000))).toBe('<p>a<br />b</p>'.repeat(2000));
  });
});
