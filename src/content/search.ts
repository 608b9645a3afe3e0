import type { Content } from './content.ts';
import type { Locale } from './locales.ts';
import { type Facet, type Item, KINDS, type Kind } from './model.ts';
import { encodingOf, markStart, wordsIn } from './search-text.ts';

const SEARCHED_FACETS: Facet[] = ['year', 'material', 'tag'];

/** The words of a query, all of which must match. `2008年` is the year 2008. */
export function queryWords(query: string): string[] {
  return wordsIn(query.normalize('NFKC').replace(/(?<=\d{4})\s*年/g, ' '));
}

/** Matches the words where a title starts one with them, however either of the two is spaced. */
function phrasePattern(words: string[]): string {
  const [first = '', ...rest] = words.join('');
  return markStart(first) + rest.map((letter) => ` ?[${letter}${markStart(letter).trim()}]`).join('');
}

/** The kind's items that have each word among their terms or years. */
function filedUnder(content: Content, kind: Kind, locale: Locale, words: string[]): Set<Item>[] {
  const listing = content.listing(kind, locale);
  const terms = SEARCHED_FACETS.flatMap((facet) =>
    listing.terms(facet).map((term) => ({ facet, term, label: wordsIn(term.label).map(markStart).join('') })),
  );
  return words.map((word) => {
    // A year must be typed in full, or "2" would find everything.
    const matching = terms.filter(
      ({ facet, label }) => label.includes(word) && (facet !== 'year' || !/^ \d{1,3}$/.test(word)),
    );
    return new Set(matching.flatMap(({ facet, term }) => listing.select({ [facet]: term })));
  });
}

/** The items in a language that have every word. Whole titles come first, then parts of titles, then the rest. */
export function search(content: Content, words: string[], locale: Locale): Item[] {
  if (words.length === 0) return [];
  const marked = [...new Set(words.map(markStart))];
  const phrase = new RegExp(phrasePattern(words), 'u');
  const encoded = (encoding: BufferEncoding) => ({
    lineEnd: Buffer.from('\n', encoding),
    words: marked.map((word) => Buffer.from(word, encoding)),
  });
  const needles = { utf8: encoded('utf8'), utf16le: encoded('utf16le') };
  const ranks: [Item[], Item[], Item[]] = [[], [], []];

  for (const kind of KINDS) {
    const filed = filedUnder(content, kind, locale, marked);
    for (const item of content.listing(kind, locale).items) {
      const encoding = encodingOf(item);
      const text = Buffer.from(item.words.buffer, item.words.byteOffset, item.words.length);
      const has = (needle: Buffer, index: number) => filed[index]?.has(item) || text.includes(needle, 0, encoding);
      const title = text.toString(encoding, 0, text.indexOf(needles[encoding].lineEnd, 0, encoding));
      const inTitle = phrase.exec(title)?.[0];
      if (inTitle === title) ranks[0].push(item);
      else if (inTitle || marked.every((word) => title.includes(word))) ranks[1].push(item);
      else if (needles[encoding].words.every(has)) ranks[2].push(item);
    }
  }
  return ranks.flat();
}
