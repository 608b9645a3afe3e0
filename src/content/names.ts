/** The names of people and collections, as editors type them. */
import { wordsIn } from './search-text.ts';

export interface Name {
  /** As a byline gives it. */
  label: string;
  /** Known only when typed as `Weir, Ann`. Which word of `Lin Bo` is the surname cannot be told. */
  parts?: [family: string, given: string];
}

const AND = /,? (?:and|[和与及]) |,? ?[&＆/／] ?/i;
const COMMA = / ?[,，] ?/;
const INVERTED = /^((?:\p{Ll}+ )*[^\s,\p{Script=Han}]+), (?![JS]r\b|Inc\b|Ltd\b)(\p{Lu}[^,()]*)$/u;
/** What a printed byline has around the name: `By Ann Weir`, `文/林波`, `林波 译`. */
const ROLE = /^(?:(?:text |translated )?by |(?:撰?文|作者|翻?[译譯]者?) ?[/／:：|｜] ?)|[ /／][著译譯]$|[/／]文$/gi;
/** `林波 王和平`, but not `林波 主编`. */
const SPACED = /^(?:\p{Script=Han}{2,3}\s+)+\p{Script=Han}{2,3}(?<![编編著译譯])$/u;

const withoutRole = (text: string) => text.trim().replace(ROLE, '');
const isWholeName = (text: string) => /\S \S|^\p{Script=Han}\S+$/u.test(text);

/** `Ann and Tom Weir` is not split, since one part is no name by itself. */
const ifWhole = (parts: string[], text: string) => (parts.every(isWholeName) ? parts : [text]);

/** The comma of `Weir, Ann` does not count, wherever in a list it stands. */
function splitAtCommas(text: string): string[] {
  const pieces = text.split(COMMA).filter(Boolean);
  const names: string[] = [];
  while (pieces.length > 0)
    names.push(pieces.splice(0, INVERTED.test(pieces.slice(0, 2).join(', ')) ? 2 : 1).join(', '));
  return names;
}

/** Where there is a semicolon, it alone separates: `Arts and Crafts Guild;` is one name. */
export function namesIn(typed: string): Name[] {
  const names = /[;；]/.test(typed)
    ? typed.replace(/[;；] ?(?:and|&) /g, ';').split(/[;；]/)
    : typed
        .split('、')
        .map(withoutRole)
        .flatMap((part) => ifWhole(part.split(AND), part))
        .flatMap((part) => ifWhole(splitAtCommas(part), part))
        .flatMap((part) => (SPACED.test(part) ? part.split(/\s+/) : part));
  return names
    .map(withoutRole)
    .filter((name) => /[\p{L}\p{N}]/u.test(name))
    .map((name) => {
      const [, family, given] = INVERTED.exec(name) ?? [];
      return family && given ? { label: `${given} ${family}`, parts: [family, given] } : { label: name };
    });
}

/** The names as a list shows them. */
export function bylineOf(typed: string): string {
  const labels = namesIn(typed).map(({ label }) => label);
  return labels.join(/\p{Script=Han}/u.test(typed) ? '、' : ', ');
}

/** Spellings of a name that differ only in case, accents, punctuation or spaces within Chinese share a slug. */
export function nameSlug(name: string): string {
  return wordsIn(name)
    .join('-')
    .replace(/(?<=\p{Script=Han})-(?=\p{Script=Han})/gu, '');
}
