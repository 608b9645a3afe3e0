import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIn, termsIn } from './search-query.ts';
import { packText } from './search-text.ts';
import { finderOf, packWords } from './words.ts';

const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'ab  1é十字я𠮷"'), maxLength, size: 'max' });

test('a term is found in an item’s words just when it is in the text', () => {
  const outcomes = new Set();
  const agrees = (body, query, lang) => {
    const item = { lang, words: packWords([body], { lang }) };
    for (const term of termsIn(query)) {
      const isFound = finderOf(term)(item) >= 0;
      expect(isFound).toBe(isIn(term, packText(body)));
      outcomes.add(isFound);
    }
  };
  fc.assert(fc.property(text(200), text(8), fc.constantFrom('en', 'zh'), agrees), { seed: 1, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
