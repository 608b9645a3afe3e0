/** The form in which text is searched: only its words, so that punctuation and spacing count for nothing. */
import { Converter } from 'opencc-js/t2cn';

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}';
/** A run of Chinese, of digits, or of other letters. */
const WORD = new RegExp(`[${UNSPACED}]+|\\p{N}+|(?:(?![${UNSPACED}])\\p{L})+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

function createSimplifier(): (character: string) => string {
  const [taiwan, hongKong] = [Converter({ from: 'tw', to: 'cn' }), Converter({ from: 'hk', to: 'cn' })];
  const table = new Map<string, string>();
  return (character) => {
    // Taiwan's table comes twice, as it changes a few characters that it has itself produced.
    if (!table.has(character)) table.set(character, taiwan(hongKong(taiwan(character))));
    return table.get(character) ?? character;
  };
}

const simplify = createSimplifier();

/** Makes width, letter case, accents, apostrophes and Traditional Chinese count for nothing in a comparison. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'‘’]/gu, '')
    .replace(/\p{Script=Han}/gu, simplify);
}

export function wordsIn(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Chinese is found anywhere. Other words are found from their start. */
export function isUnspaced(word: string): boolean {
  return STARTS_UNSPACED.test(word);
}

/** A capital marks a word's start where it can: capitals are rare, so a scan for one is quick. */
export function markStart(word: string): string {
  if (/^[a-z]/.test(word)) return word.charAt(0).toUpperCase() + word.slice(1);
  return isUnspaced(word) ? word : ` ${word}`;
}

/** Chinese takes a third less room in UTF-16, and is quicker to scan in it. */
export function encodingOf({ lang }: { lang?: string }): 'utf16le' | 'utf8' {
  return lang === 'zh' ? 'utf16le' : 'utf8';
}

export function packText(text: string): string {
  return wordsIn(text).map(markStart).join('');
}

/** An item's `words`: a line for each text, the title first. */
export function packWords(texts: string[], item: { lang?: string }): Buffer {
  return Buffer.from(`${texts.map(packText).join('\n')}\n`, encodingOf(item));
}
