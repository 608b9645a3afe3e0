import { tallyOf } from '../../cms/catalogue/lookups.ts';
import { readBanner } from '../../cms/queries/banners.ts';
import { readExhibitions, readList } from '../../cms/queries/lists.ts';
import { readFacet, readVocabulary } from '../../cms/queries/terms.ts';
import { inVisitingOrder } from '../../content/dates.ts';
import type { Choice } from '../../content/display.ts';
import { otherLocale } from '../../content/locales.ts';
import { SECTIONS, type Section, type Summary, type Term } from '../../content/model.ts';
import { PAGE_SIZE, type Slice, sliceOf } from '../../content/paging.ts';
import { hasTerms, SECTION_FACETS, type TermIds, type Vocabulary } from '../../content/terms.ts';
import { itemLoader } from '../item/load.ts';
import { cardOf, pagedOf } from '../load-cards.ts';
import type { LoadContext, Loader, Outcome } from '../loader.ts';
import { allChoice, choicesOf, filterOf } from './choices.ts';
import type { ListData } from './data.ts';
import { selectionInPath, selectionInQuery, UNKNOWN_ID } from './load-selection.ts';
import {
  BROWSING,
  idsOf,
  listHref,
  pathFacets,
  type Selection,
  selectedTerms,
  translateSelection,
} from './selection.ts';

/** Read is an index of titles, so it shows many at once. */
const INDEX_PAGE_SIZE = 100;

async function readSlice(context: LoadContext, section: Section, selection: Selection): Promise<Slice<Summary>> {
  const { reader, locale, page } = context;
  const termIds = idsOf(selection);
  if (Object.values(termIds).includes(UNKNOWN_ID)) return sliceOf([], page);
  if (section !== 'exhibition') {
    return readList(reader, {
      kind: section,
      locale,
      termIds,
      page,
      size: section === 'literature' ? INDEX_PAGE_SIZE : PAGE_SIZE,
    });
  }
  const exhibitions = (await readExhibitions(reader, locale)).filter((item) => hasTerms(item, termIds));
  return sliceOf(inVisitingOrder(exhibitions, context.today()), page);
}

function taggedElsewhere({ reader, locale, t }: LoadContext, section: Section, tag: Term): Choice[] {
  return SECTIONS.filter((other) => other !== section).flatMap((other) => {
    const count = tallyOf(reader, other, locale)?.byTermId.get(tag.id);
    return count ? { label: t(`type.${other}`), href: listHref(locale, other, { tag }), active: false, count } : [];
  });
}

async function loadList(
  context: LoadContext,
  section: Section,
  selection: Selection,
  vocabulary: Vocabulary,
): Promise<Outcome> {
  const { reader, locale, page, t } = context;
  const other = otherLocale(locale);
  const selected = selectedTerms(selection);
  const [slice, otherVocabulary, banner] = await Promise.all([
    readSlice(context, section, selection),
    readVocabulary(
      reader,
      section,
      selected.map(([facet]) => facet),
      other,
    ),
    section === 'works' || section === 'exhibition' ? readBanner(reader, section, locale) : undefined,
  ]);
  const cards = slice.items.map((item) => cardOf(context, item, vocabulary));
  const list = pagedOf(cards, page, slice.pages, (number) => listHref(locale, section, selection, number));
  // A category known only by its id exists if it has items.
  if (!list || (selection.category?.label === '' && slice.pages === 0)) return undefined;

  const { tabs, filters } = BROWSING[section];
  const tally = (termIds: TermIds) => tallyOf(reader, section, locale, termIds);
  const browsing = { locale, section, selection, vocabulary, tally };
  const narrowing = selected.filter(([facet]) => facet !== tabs);
  const unshown = narrowing.filter(([facet, term]) => !filters.includes(facet) || term.id === UNKNOWN_ID);
  const data: ListData = {
    screen: 'list',
    section,
    // The service's own total includes protected items.
    total: Math.max(cards.length, tally(idsOf(selection))?.total ?? slice.total),
    banner,
    introduction: selection.category?.introduction || undefined,
    tabs: [allChoice(tabs, browsing, t('global.all-filter')), ...choicesOf(tabs, browsing)],
    filters: filters.flatMap((facet) => filterOf(facet, browsing) ?? []),
    selection: unshown.map(([, term]) => term.label).join(' · ') || undefined,
    elsewhere: selection.tag ? taggedElsewhere(context, section, selection.tag) : [],
    clearHref: narrowing.length > 0 ? listHref(locale, section, { [tabs]: selection[tabs] }) : undefined,
    list,
  };

  const translation = translateSelection(selection, otherVocabulary, other);
  const titleParts = [
    t(`nav.${section}`),
    ...selected.map(([, term]) => term.label),
    page > 1 && t('global.page', { page }),
  ];
  return {
    data,
    title: titleParts.filter(Boolean).join(' · '),
    description: data.introduction,
    picture: cards[0]?.picture,
    canonical: listHref(locale, section, selection, page),
    switchHref: listHref(other, section, translation),
    translated:
      page === 1 && selectedTerms(translation).filter(([, term]) => term.count !== 0).length === selected.length,
    indexed: !listHref(locale, section, selection).includes('?') && cards.length > 0,
  };
}

/** A section's list, a category of it, or an item that has no category in its address. */
export function listLoader(section: Section): Loader {
  return async (context) => {
    const { reader, locale } = context;
    const [inPath, inQuery, vocabulary] = await Promise.all([
      selectionInPath(context, section),
      selectionInQuery(context, section),
      readVocabulary(reader, section, SECTION_FACETS[section], locale),
    ]);
    if (inPath) return loadList(context, section, { ...inQuery, ...inPath }, vocabulary);

    const item = await itemLoader(section)(context);
    // Without the categories, we cannot say that there is no such page: their failure is then the page's.
    if (!item) await Promise.all(pathFacets(section).map((facet) => readFacet(reader, section, facet, locale)));
    return item;
  };
}
