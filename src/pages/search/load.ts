import { dateRange, formatDay } from '../../content/dates.ts';
import type { Card, Choice } from '../../content/display.ts';
import { type Locale, otherLocale } from '../../content/locales.ts';
import { KINDS, type Kind, type Summary } from '../../content/model.ts';
import { sliceOf } from '../../content/paging.ts';
import { detailPath, localePath, withQuery } from '../../content/paths.ts';
import { loadCards, pagedOf } from '../load-cards.ts';
import type { Loader } from '../loader.ts';
import type { SearchResult } from './data.ts';
import { askService, findMatches } from './load-matches.ts';
import { mark, wordsOf } from './mark.ts';

function searchHref(locale: Locale, q: string, section?: Kind, page?: number): string {
  return withQuery(localePath(locale, 'search'), { q, section, page });
}

function resultOf(item: Summary, card: Card | undefined, words: string[], locale: Locale): SearchResult {
  const { id, kind, picture } = item;
  const facts = [item.venue, item.curator, item.credit, kind === 'works' && card?.year, card?.material]
    .filter(Boolean)
    .join(' · ');
  const contexts = [facts, item.excerpt].filter(Boolean).map((text) => mark(text, words));
  const context = contexts.find((parts) => parts.length > 1) ?? contexts[0] ?? [];
  const date = dateRange(item) || formatDay(item.date);
  return { id, kind, picture, date, href: detailPath(locale, item), title: mark(item.title, words), context };
}

export const loadSearch: Loader = async (context) => {
  const { locale, page, t } = context;
  const other = otherLocale(locale);
  const query = context.query.q ?? '';
  const section = KINDS.find((kind) => kind === context.query.section);
  const words = wordsOf(query);
  const fromService = words.length > 0 ? await askService(context, query) : [];
  const find = async (lang: Locale) => (words.length > 0 ? findMatches(context, words, fromService ?? [], lang) : []);

  const matches = await find(locale);
  const inSection = (kind?: Kind) => matches.filter((item) => !kind || item.kind === kind);
  const { items, pages } = sliceOf(inSection(section), page);
  const cards = await loadCards(context, items);
  const results = items.map((item, index) => resultOf(item, cards[index], words, locale));
  const list = pagedOf(results, page, pages, (number) => searchHref(locale, query, section, number));
  if (!list) return undefined;

  const tabs = [undefined, ...KINDS].flatMap((kind): Choice[] => {
    const count = inSection(kind).length;
    const label = t(kind ? `type.${kind}` : 'global.all-filter');
    return count > 0 ? [{ label, href: searchHref(locale, query, kind), active: kind === section, count }] : [];
  });
  const count = matches.length === 0 ? (await find(other)).length : 0;
  const otherLanguage = count > 0 ? { href: searchHref(other, query), count } : undefined;
  return {
    data: { screen: 'search', query, tabs, list, otherLanguage, partial: !fromService },
    title: [t('global.search'), query].filter(Boolean).join(' · '),
    canonical: searchHref(locale, query, section, page),
    switchHref: searchHref(other, query, section),
    indexed: false,
  };
};
