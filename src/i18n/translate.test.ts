import { parse } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { LANGUAGE_TAGS } from '../content/locales.ts';
import en from './en.json';
import serverEn from './en.server.json';
import { fillIn } from './translate.browser.ts';
import { translators } from './translate.ts';
import zh from './zh.json';

test.each([
  ['en', en],
  ['zh', zh],
])('the browser words every message in %s as the server does', (locale, messages) => {
  for (const [id, text] of Object.entries(messages)) {
    const names = [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name);
    const cases = [...text.matchAll(/(\w+) \{/g)].map(([, name]) => name);
    const counts = [...text.matchAll(/\{(\w+), plural/g)].map(([, name]) => name);
    for (const number of [0, 1, 2, 1234]) {
      for (const word of [...cases, '<b>{x}', number]) {
        const values = Object.fromEntries(names.map((name) => [name, counts.includes(name) ? number : word]));
        expect(fillIn(parse(text), LANGUAGE_TAGS[locale], values), id).toBe(translators[locale](id, values));
      }
    }
  }
});

test('a message is either the server’s or everyone’s', () => {
  expect(Object.keys(serverEn).filter((id) => id in en)).toEqual([]);
  expect(translators.en('cv.works', { count: 1 })).toBe('1 work');
  expect(translators.zh('cv.works', { count: 2 })).toBe('2件');
});
