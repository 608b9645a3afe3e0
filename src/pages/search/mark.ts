import { fold } from '../../cms/catalogue/fold.ts';
import type { Marked } from './data.ts';

/** The folded words of a query. All of them must match. `2008年` is the year 2008. */
export function wordsOf(query: string): string[] {
  return fold(query)
    .split(/[\s",、]+|(?<=\b\d{4})年/)
    .filter(Boolean);
}

/** Finds the words in the folded text, and cuts the original at the same places. */
export function mark(text: string, words: string[]): Marked {
  const characters = Array.from(text);
  const pieces = characters.map(fold);
  const folded = pieces.join('');
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));
  const matched = new Set<number | undefined>();
  for (const word of words) {
    for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
      for (const owner of owners.slice(at, at + word.length)) matched.add(owner);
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
