import { findItem } from '../../cms/queries/items.ts';
import { readVocabulary } from '../../cms/queries/terms.ts';
import type { Locale } from '../../content/locales.ts';
import { type Facet, type Item, isSection, type Kind } from '../../content/model.ts';
import { termsOf, type Vocabulary, yearOf } from '../../content/terms.ts';
import { cardVocabulary, hrefOf } from '../load-cards.ts';
import type { LoadContext } from '../loader.ts';

/** An item with what it takes to describe it: on its page, in a citation or as structured data. */
export interface Subject {
  item: Item;
  lang: Locale;
  vocabulary: Vocabulary;
  path: string;
  /** The canonical address in full. */
  url: string;
  year: string;
  material: string;
}

export async function findWithTerms(context: LoadContext, kind: Kind, slug: string): Promise<Item | undefined> {
  const { reader, locale } = context;
  // The terms that nearly every item needs are asked for in the same round as the item.
  const [item] = await Promise.all([findItem(reader, kind, slug, locale), cardVocabulary(context, kind, locale)]);
  return item;
}

export async function loadSubject({ reader, locale, config }: LoadContext, item: Item): Promise<Subject> {
  const { kind, lang = locale } = item;
  const facets = (Object.keys(item.termIds) as Facet[]).filter((facet) => facet !== 'letter');
  const [ofCards, own] = await Promise.all([
    cardVocabulary({ reader }, kind, lang),
    isSection(kind) ? readVocabulary(reader, kind, facets, lang) : {},
  ]);
  const vocabulary = { ...ofCards, ...own };
  const path = hrefOf(item, vocabulary, locale);
  const material = termsOf(item, 'material', vocabulary)
    .map(({ label }) => label)
    .join(', ');
  return { item, lang, vocabulary, path, url: config.siteUrl + path, year: yearOf(item, vocabulary), material };
}
