import type { Card, Choice, Paged } from '../../content/display.ts';

/** A text cut at the edges of its matches: the parts at odd positions are the matches. */
export type Marked = string[];

export interface SearchResult extends Pick<Card, 'id' | 'kind' | 'href' | 'picture' | 'date'> {
  title: Marked;
  /** The curator, venue, material, year or excerpt that explains the match. */
  context: Marked;
}

export interface SearchData {
  screen: 'search';
  query: string;
  /** All, then each section that has results. Empty when there are none. */
  tabs: Choice[];
  list: Paged<SearchResult>;
  /** Present when only the other language has results. */
  otherLanguage?: { href: string; count: number };
  /** The content service did not answer, so the bodies of texts were not searched. */
  partial: boolean;
}
