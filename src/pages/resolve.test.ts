import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createResolver } from './resolve.ts';
import { ROUTES } from './routes.ts';

fc.configureGlobal({ seed: 1, numRuns: 2000 });

const resolver = createResolver(ROUTES, { defaultLocale: 'en', works: { slug: 'painting', id: 96 } });
const resolve = (url) => resolver(url, () => 'zh');

const known = fc.constantFrom('en', 'zh', 'cn', 'EN', '%65n', 'works', 'news', 'about', 'search', 'detail');
const odd = fc.constantFrom(
  '',
  '.',
  '..',
  '%2e%2e',
  '%2f',
  '\\a.example',
  '%5c',
  '%',
  '%25e5',
  '%00',
  '%0d%0a',
  '\ud800',
  'İ',
  '十',
);
const segment = fc.oneof({ weight: 5, arbitrary: known }, odd, fc.string({ unit: 'binary', maxLength: 3 }));
const parameter = fc.tuple(fc.constantFrom('q', 'page', 'year', 'id', 'a[b]'), fc.oneof(segment, fc.constant('2')));
const address = fc
  .tuple(fc.array(segment, { maxLength: 4 }), fc.constantFrom('', '/'), fc.array(parameter, { maxLength: 2 }))
  .map(([segments, end, query]) => `/${segments.join('/')}${end}?${query.map((pair) => pair.join('=')).join('&')}`);

test('any address resolves within two redirects, none of which leaves the site or could split a header', () => {
  fc.assert(
    fc.property(address, (url) => {
      let result = resolve(url);
      for (let hops = 0; 'redirect' in result; hops++) {
        expect(hops).toBeLessThan(2);
        expect(result.redirect).toMatch(/^\/[!-~]*$/);
        expect(new URL(result.redirect, 'https://site.example').host).toBe('site.example');
        result = resolve(result.redirect);
      }
      expect(new URL(result.address, 'https://site.example').host).toBe('site.example');
    }),
  );
});

test('a page’s address resolves to that same page', () => {
  fc.assert(
    fc.property(address, (url) => {
      const target = resolve(url);
      if ('redirect' in target || target.refusal) return;
      expect(resolve(target.address)).toMatchObject({
        address: target.address,
        locale: target.locale,
        page: target.page,
      });
    }),
  );
});

test('a slug is decoded once and encoded once, in either case of escapes', () => {
  const slug = fc.string({ unit: fc.constantFrom('a', '-', '十', '𠀀', 'é', '%', '%e5', '?', '/', ' '), minLength: 1 });
  fc.assert(
    fc.property(slug, (text) => {
      const path = `/zh/works/detail/${encodeURIComponent(text)}`;
      for (const url of [path, path.toLowerCase()])
        expect(resolve(url)).toMatchObject({ address: path, params: { slug: text } });
    }),
    { numRuns: 300 },
  );
});
