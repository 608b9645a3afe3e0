/** The form in which text is searched: only its words, so that punctuation and spacing count for nothing. */
import HONG_KONG from 'opencc-js/dict/HKVariantsRev';
import TRADITIONAL from 'opencc-js/dict/TSCharacters';
import TAIWAN from 'opencc-js/dict/TWVariantsRev';

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}';
/** A run of Chinese, of digits, or of other letters. */
const WORD = new RegExp(`[${UNSPACED}]+|\\p{N}+|(?:(?![${UNSPACED}])\\p{L})+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** From OpenCC's tables of single characters. Its converters also hold every phrase, in 6 MB. */
function simplifiedForms(): Map<string, string> {
  const tableOf = (pairs: string) => new Map(pairs.split('|').map((pair) => pair.split(' ') as [string, string]));
  const [taiwan, hongKong, traditional] = [tableOf(TAIWAN), tableOf(HONG_KONG), tableOf(TRADITIONAL)];
  // Taiwan's table comes twice, as it changes a few characters that the others produce.
  const steps = [taiwan, traditional, hongKong, traditional, taiwan, traditional];
  const characters = [...taiwan.keys(), ...hongKong.keys(), ...traditional.keys()];
  return new Map(characters.map((one) => [one, steps.reduce((form, table) => table.get(form) ?? form, one)]));
}

/** Unicode takes none of these apart into a plain letter and an accent. */
const SPELT_OUT = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i', ς: 'σ', '&': ' and ' };
const PLAIN_FORMS = new Map([...simplifiedForms(), ...Object.entries(SPELT_OUT)]);
const HAS_PLAIN_FORM = new RegExp(`[${[...PLAIN_FORMS.keys()].join('')}]`, 'gu');
const ELISION = /['’](?<=(?:^|\P{L})(?:[dl]|qu|(?:a|da|de|ne|su)ll).)/giu;

/** Makes width, case, accents, apostrophes, unseen characters and Traditional Chinese count for nothing. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ]/gu, '')
    .replace(HAS_PLAIN_FORM, (character) => PLAIN_FORMS.get(character) ?? character);
}

/** `d’Orsay` is two words, where `Xi’an` and `Weir’s` are one. The text keeps its length. */
export const withoutElisions = (text: string): string => text.replace(ELISION, ' ');

export function wordsIn(text: string): string[] {
  return fold(withoutElisions(text)).match(WORD) ?? [];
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

export function packText(text: string): string {
  return wordsIn(text).map(markStart).join('');
}
