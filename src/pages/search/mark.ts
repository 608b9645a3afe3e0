import { fold, isUnspaced } from '../../content/search-text.ts';
import type { Marked } from './SearchResults.tsx';

/** Finds the words in the folded text, and cuts the original at the same places. */
export function mark(text: string, words: string[]): Marked {
  const characters = Array.from(text);
  const pieces = characters.map(fold);
  const folded = pieces.join('');
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));
  const matched = new Set<number | undefined>();
  for (const word of words) {
    // As in searching, Chinese is found across punctuation, and other words from their start.
    const start = /^\p{N}/u.test(word) ? '(?<!\\p{N})' : '(?<![^\\P{L}\\p{Script=Han}])';
    const pattern = isUnspaced(word) ? [...word].join('[^\\p{L}\\p{N}]*') : start + word;
    for (const { 0: found, index } of folded.matchAll(new RegExp(pattern, 'gu'))) {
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
