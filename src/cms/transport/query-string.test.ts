import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withParams } from './query-string.ts';

it.each([
  [{ a: '', b: undefined, c: null, d: [], e: 0 }, '/p?e=0'],
  [{ yes: true, no: false }, '/p?yes=1&no=0'],
  [{ worksCategory: 96, perPage: 10 }, '/p?works_category=96&per_page=10'],
  [{ include: [1, 2] }, '/p?include=1,2'],
  [{ filter: { metaKey: 'a', range: { from: 1 } } }, '/p?filter[meta_key]=a&filter[range][from]=1'],
  [{}, '/p'],
])('writes %j as %s', (params, address) => {
  expect(withParams('/p', params)).toBe(address);
});

it('lets no value change the query around it', () => {
  const property = fc.property(fc.string({ unit: 'binary', minLength: 1 }), (search) => {
    const { searchParams } = new URL(withParams('http://cms/p', { search, lang: 'en' }));
    expect([...searchParams]).toEqual([
      ['search', search],
      ['lang', 'en'],
    ]);
  });
  fc.assert(property, { seed: 7 });
});
