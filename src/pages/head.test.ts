import { expect, test } from 'vitest';
import { headTags } from './head.ts';

const META = {
  title: 'Ink & Paper',
  description: 'A painting.',
  keywords: '',
  version: '1',
  canonical: 'https://studio.example/zh/a',
  alternates: { en: 'https://studio.example/en/a', zh: 'https://studio.example/zh/a' },
  indexed: true,
  type: 'article',
  tags: [],
  structuredData: [],
};
const tagsOf = (meta) => headTags({ locale: 'zh', site: { title: 'Studio' }, meta: { ...META, ...meta } });
const attributesOf = (meta) => tagsOf(meta).map(({ attributes }) => attributes);
const languagesOf = (meta) => attributesOf(meta).flatMap(({ hreflang, href }) => (hreflang ? [[hreflang, href]] : []));

test('names each language that has the page, and a default', () => {
  const { en, zh } = META.alternates;
  expect(Object.fromEntries(languagesOf({}))).toEqual({ en, 'zh-CN': zh, 'x-default': en });
  expect(Object.fromEntries(languagesOf({ alternates: { zh } }))).toEqual({ 'zh-CN': zh, 'x-default': zh });
  expect(languagesOf({ alternates: {} })).toEqual([]);
});

test('leaves out what is empty, and asks not to be indexed only when told', () => {
  const names = attributesOf({}).map(({ name, property }) => name ?? property);
  for (const absent of ['keywords', 'robots', 'og:image']) expect(names).not.toContain(absent);
  expect(attributesOf({ indexed: false })).toContainEqual({ name: 'robots', content: 'noindex' });
});

test('makes a large card of a page with a picture', () => {
  expect(attributesOf({ image: 'https://studio.example/a.jpg' })).toEqual(
    expect.arrayContaining([
      { name: 'twitter:card', content: 'summary_large_image' },
      { property: 'og:image', content: 'https://studio.example/a.jpg' },
      { property: 'og:title', content: 'Ink & Paper' },
    ]),
  );
});

test('structured data cannot end its script element', () => {
  const data = { name: '</script><!-- "a"' };
  const { text } = tagsOf({ structuredData: [data] }).find(({ tag }) => tag === 'script');
  expect(text).not.toContain('<');
  expect(JSON.parse(text)).toEqual(data);
});
