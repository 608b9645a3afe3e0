/** What a visitor typed, as search looks for it. */
import { isUnspaced, markStart, wordsIn } from './search-text.ts';

/** A word, or the words of a quoted phrase. */
export interface QueryTerm {
  words: string[];
  /** As it stands in an item's `words`. */
  packed: string;
  /** A quotation ends where a word does. Other terms may be the start of one. */
  isWhole: boolean;
}

const QUOTED = /["“”„「『«]([^"“”„「」『』«»]*)["“”」』»]/;
/** Typed with a number but not stored with it: `2008年`, `160x120`, and the labels that a caption or citation gives. */
const BESIDE_NUMBERS =
  /(?<=\d{4})\s*年|(?<=\d\d)\s*x\s*(?=\d\d)|(?:\bcat(?:\.|alog(?:ue)?) no\.?|\bisbn|作品编号):?\s*(?=\d)/gi;
/** Items hold theirs without hyphens too. */
const ISBN = /\b97[89](?:-?\d){10}\b/g;
const SHORTEST_MISTYPED = 4;

const termOf = (words: string[], isWhole: boolean): QueryTerm => ({
  words,
  isWhole,
  packed: words.map(markStart).join(''),
});

/** All of them must match. A quote that is not yet closed counts for nothing. */
export function termsIn(query: string): QueryTerm[] {
  return query
    .normalize('NFKC')
    .replace(ISBN, (isbn) => isbn.replaceAll('-', ''))
    .split(QUOTED)
    .flatMap((part, index) => {
      if (index % 2 === 0) return wordsIn(part.replace(BESIDE_NUMBERS, ' ')).map((word) => termOf([word], false));
      const words = wordsIn(part);
      return words.length > 0 ? termOf(words, !isUnspaced(words.at(-1) ?? '')) : [];
    });
}

/** Whether packed text that follows a match carries its last word on. */
export const continuesWord = (rest: string): boolean => /^[\p{Ll}\p{N}]/u.test(rest);

export function isIn({ packed, isWhole }: QueryTerm, text: string): boolean {
  if (!text.includes(packed)) return false;
  return !isWhole || text.split(packed).some((rest, index) => index > 0 && !continuesWord(rest));
}

/** Finds, in packed text, a whole word that has a letter more, fewer or other than the term, or two of them swapped. */
export function nearPattern({ words: [word = ''], isWhole }: QueryTerm): RegExp | undefined {
  if (isWhole || word.length < SHORTEST_MISTYPED || !/^[a-z]+$/.test(word)) return undefined;
  const spellings = [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [before + after, `${before}.${after}`, `${before}.${letter}${after}`, swapped];
  });
  const patterns = [...spellings, `${word}.`].map((one) =>
    one.startsWith('.') ? `[A-Z]${one.slice(1)}` : markStart(one).replace('.', '[a-z]'),
  );
  return new RegExp(`(?:${patterns.join('|')})(?![a-z])`);
}
