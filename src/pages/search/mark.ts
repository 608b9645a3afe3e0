import type { QueryTerm } from '../../content/search-query.ts';
import { fold, isUnspaced, withoutElisions } from '../../content/search-text.ts';
import type { Marked } from './SearchResults.tsx';

const APART = '[^\\p{L}\\p{N}]*';

/** As in searching, Chinese and phrases are found across punctuation, and other words from their start. */
function patternOf({ words, isWhole }: QueryTerm): RegExp {
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const sameAs = (word: string) => (/^\p{N}/u.test(word) ? '\\p{N}' : '[^\\P{L}\\p{Script=Han}]');
  const letters = words.flatMap((word) => (isUnspaced(word) ? [...word] : word)).join(APART);
  const [start, end] = [isUnspaced(first) ? '' : `(?<!${sameAs(first)})`, isWhole ? `(?!${sameAs(last)})` : ''];
  return new RegExp(start + letters + end, 'gu');
}

/** Finds the terms in the folded text, and cuts the original at the same places. */
export function mark(text: string, terms: QueryTerm[]): Marked {
  const characters = Array.from(text);
  const pieces = Array.from(withoutElisions(text), fold);
  const folded = pieces.join('');
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));
  const matched = new Set<number | undefined>();
  for (const term of terms) {
    for (const { 0: found, index } of folded.matchAll(patternOf(term))) {
      for (const owner of owners.slice(index, index + found.length)) matched.add(owner);
    }
  }
  const parts = [''];
  for (const [index, character] of characters.entries()) {
    const inMatch = parts.length % 2 === 0;
    // An accent folds to nothing, and stays with its letter.
    if (pieces[index] && matched.has(index) !== inMatch) parts.push('');
    parts[parts.length - 1] += character;
  }
  return parts;
}
