/** The names of people and collections, as editors type them. */
import { wordsIn } from './search-text.ts';

export interface Name {
  /** As a byline gives it. */
  label: string;
  /** Known only when typed as `Weir, Ann`. Which word of `Lin Bo` is the surname cannot be told. */
  parts?: [family: string, given: string];
}

const AND = /,? (?:and|[&＆/和与及]) /i;
const COMMA = / ?[,，] ?/;
const INVERTED = /^((?:\p{Ll}+ )*[^\s,]+), (?![JS]r\b|Inc\b|Ltd\b)(\p{Lu}[^,()]*)$/u;

const isWholeName = (text: string) => /\S \S|^\p{Script=Han}\S+$/u.test(text);

/** `Ann and Tom Weir` and `Weir, Ann` stay whole, since a part of each is no name by itself. */
function splitIfWhole(text: string, separator: RegExp): string[] {
  const parts = text.split(separator).filter(Boolean);
  return parts.every(isWholeName) ? parts : [text];
}

/** Where there is a semicolon, it alone separates: `Arts and Crafts Guild;` is one name. */
export function namesIn(typed: string): Name[] {
  const names = /[;；]/.test(typed)
    ? typed.replace(/[;；] ?(?:and|&) /g, ';').split(/[;；]/)
    : typed
        .split('、')
        .flatMap((part) => splitIfWhole(part.trim(), AND))
        .flatMap((part) => (INVERTED.test(part) ? part : splitIfWhole(part, COMMA)));
  return names
    .map((name) => name.trim())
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
