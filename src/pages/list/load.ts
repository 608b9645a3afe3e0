import type { Choice } from '../../content/display.ts';
import { type Selection, selectedTerms } from '../../content/listing.ts';
import { otherLocale } from '../../content/locales.ts';
import { type Facet, SECTIONS, type Section, type Term } from '../../content/model.ts';
import { cardOf, listed, paged } from '../cards.ts';
import { errorScreen } from '../frame.ts';
import { itemLoader } from '../item/load.ts';
import { BROWSING, listHref, pathFacets } from '../links.ts';
import type { LoadContext, Loader, Outcome } from '../loader.ts';
import { filterOf, tabsOf } from './choices.ts';
import type { ListData } from './ListScreen.tsx';
import { renamedInPath, selectionInPath, selectionInQuery, UNKNOWN_ID } from './selection.ts';

/** Read is an index of titles, so it shows many at once. */
const INDEX_PAGE_SIZE = 100;

function taggedElsewhere({ content, locale, t }: LoadContext, section: Section, tag: Term): Choice[] {
  return SECTIONS.filter((other) => other !== section).flatMap((other) => {
    const count = content.listing(other, locale).count(tag);
    return count ? { label: t(`type.${other}`), href: listHref(locale, other, { tag }), active: false, count } : [];
  });
}

/** The same list in the other language, without the terms that it lacks. A letter means nothing there. */
function translate({ content, locale }: LoadContext, section: Section, selection: Selection) {
  const listing = content.listing(section, otherLocale(locale));
  const terms = selectedTerms(selection).map(([facet, term]) => [
    facet,
    facet === 'letter' ? undefined : listing.counterpart(term, facet),
  ]);
  const translated: Selection = Object.fromEntries(terms);
  return {
    href: listHref(otherLocale(locale), section, translated),
    isWhole: terms.every(([, term]) => term) && listing.select(translated).length > 0,
  };
}

function listScreen(context: LoadContext, section: Section, selection: Selection): Outcome {
  const { content, locale, page, t } = context;
  const items = listed(context, section, selection);
  const list = paged(context, items, {
    show: (item) => cardOf(context, item),
    hrefOf: (number) => listHref(locale, section, selection, number),
    size: section === 'literature' ? INDEX_PAGE_SIZE : undefined,
  });
  if (!list) return undefined;

  const { tabs, filters } = BROWSING[section];
  const browsing = { locale, section, selection, listing: content.listing(section, locale) };
  const selected = selectedTerms(selection);
  const narrowing = selected.filter(([facet]) => facet !== tabs);
  const unshown = narrowing.filter(([facet, term]) => !filters.includes(facet) || term.id === UNKNOWN_ID);
  const data: ListData = {
    screen: 'list',
    section,
    total: items.length,
    banner: section === 'works' || section === 'exhibition' ? content.banner(section, locale) : undefined,
    introduction: selection.category?.introduction || undefined,
    tabs: tabsOf(tabs, browsing, t('global.all-filter')),
    filters: filters.flatMap((facet) => filterOf(facet, browsing) ?? []),
    selection: unshown.map(([, term]) => term.label).join(' · ') || undefined,
    elsewhere: selection.tag ? taggedElsewhere(context, section, selection.tag) : [],
    clearHref: narrowing.length > 0 ? listHref(locale, section, { [tabs]: selection[tabs] }) : undefined,
    list,
  };

  const translation = translate(context, section, selection);
  const titleParts = [
    t(`nav.${section}`),
    ...selected.map(([, term]) => term.label),
    page > 1 && t('global.page', { page }),
  ];
  return {
    data,
    title: titleParts.filter(Boolean).join(' · '),
    description: data.introduction,
    picture: list.items[0]?.picture,
    canonical: listHref(locale, section, selection, page),
    switchHref: translation.href,
    translated: page === 1 && translation.isWhole,
    indexed: !listHref(locale, section, selection).includes('?') && items.length > 0,
  };
}

/** A section's list, a category of it, or an item that has no category in its address. */
export function listLoader(section: Section): Loader {
  return (context) => {
    const { content, locale, params, query, page } = context;
    const inPath = selectionInPath(context, section);
    // A present slug always wins over a former one.
    const renamed =
      inPath || content.find(section, params.slug ?? '', locale) ? undefined : renamedInPath(context, section);
    // Without its terms, it cannot be said that a category or filter does not exist.
    const unlessUnread = (facets: Facet[]) =>
      content.hasReadTerms(section, facets) ? undefined : errorScreen(context, 503, context.t('error.unavailable'));
    if (!inPath && !renamed) return itemLoader(section)(context) ?? unlessUnread(pathFacets(section));

    const inQuery = selectionInQuery(context, section);
    const selection = { ...inQuery, ...inPath, ...renamed };
    const hasMoved = renamed || selectedTerms(inQuery).some(([facet, term]) => term.slug !== query[facet]);
    if (hasMoved) return { redirect: listHref(locale, section, selection, page), status: 301 };
    return unlessUnread(selectedTerms(inQuery).map(([facet]) => facet)) ?? listScreen(context, section, selection);
  };
}
