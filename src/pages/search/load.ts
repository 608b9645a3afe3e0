import type { Choice } from '../../content/display.ts';
import { groupBy } from '../../content/lists.ts';
import { type Locale, otherLocale } from '../../content/locales.ts';
import { type Item, isSection, KINDS, type Kind } from '../../content/model.ts';
import { detailPath, localePath, withQuery } from '../../content/paths.ts';
import { queryWords, search } from '../../content/search.ts';
import { cardOf, paged } from '../cards.ts';
import type { LoadContext, Loader } from '../loader.ts';
import { mark } from './mark.ts';
import type { SearchResult } from './SearchResults.tsx';

function searchHref(locale: Locale, q: string, section?: Kind, page?: number): string {
  return withQuery(localePath(locale, 'search'), { q, section, page });
}

function resultOf(context: LoadContext, item: Item, words: string[]): SearchResult {
  const { id, kind, href, picture, title, date, year, material } = cardOf(context, item);
  const facts = [item.venue, item.curator, item.source, material].filter(Boolean).join(' · ');
  const contexts = [facts, item.excerpt].filter(Boolean).map((text) => mark(text, words));
  return {
    id,
    kind,
    picture,
    date: date ?? year,
    href: isSection(kind) ? detailPath(context.locale, item) : href,
    title: mark(title, words),
    context: contexts.find((parts) => parts.length > 1) ?? contexts[0] ?? [],
  };
}

export const loadSearch: Loader = (context) => {
  const { content, locale, page, t } = context;
  const other = otherLocale(locale);
  const query = context.query.q ?? '';
  const section = KINDS.find((kind) => kind === context.query.section);
  const words = queryWords(query);
  const matches = search(content, words, locale);
  const byKind = groupBy(matches, ({ kind }) => [kind]);
  const inSection = (kind?: Kind) => (kind ? (byKind.get(kind) ?? []) : matches);
  const list = paged(context, inSection(section), {
    show: (item) => resultOf(context, item, words),
    hrefOf: (number) => searchHref(locale, query, section, number),
  });
  if (!list) return undefined;

  const tabs = [undefined, ...KINDS].flatMap((kind): Choice[] => {
    const [count, active] = [inSection(kind).length, kind === section];
    const label = t(kind ? `type.${kind}` : 'global.all-filter');
    return count > 0 || (active && matches.length > 0)
      ? [{ label, href: searchHref(locale, query, kind), active, count }]
      : [];
  });
  const count = matches.length === 0 ? search(content, words, other).length : 0;
  const otherLanguage = count > 0 ? { href: searchHref(other, query), count } : undefined;
  const isNarrowedAway = list.items.length === 0 && matches.length > 0;
  const otherSections = isNarrowedAway ? { href: searchHref(locale, query), count: matches.length } : undefined;
  return {
    data: { screen: 'search', query, tabs, list, otherLanguage, otherSections },
    title: [t('global.search'), query].filter(Boolean).join(' · '),
    canonical: searchHref(locale, query, section, page),
    switchHref: searchHref(other, query, section),
    indexed: false,
  };
};
