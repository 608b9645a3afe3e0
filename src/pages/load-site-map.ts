import { everyItem, tallyOf } from '../cms/catalogue/lookups.ts';
import { readVocabulary } from '../cms/queries/terms.ts';
import { compareText } from '../content/dates.ts';
import { LOCALES, type Locale, otherLocale, type PerLocale, perLocale } from '../content/locales.ts';
import { KINDS, type Kind, SECTIONS, type Section, type Summary } from '../content/model.ts';
import { ABOUT_SLUG, localePath } from '../content/paths.ts';
import { counterpart, listHref, pathFacets } from './list/selection.ts';
import { cardVocabulary, hrefOf } from './load-cards.ts';
import type { LoadContext } from './loader.ts';

export interface Place {
  locale: Locale;
  path: string;
  /** The same page in the other language. */
  translation?: string;
  item?: Summary;
}

type Context = Pick<LoadContext, 'reader'>;

async function inEach<T>(read: (locale: Locale) => Promise<T>): Promise<PerLocale<T>> {
  const [en, zh] = await Promise.all([read('en'), read('zh')]);
  return { en, zh };
}

function inBoth(pathIn: (locale: Locale) => string): Place[] {
  return LOCALES.map((locale) => ({ locale, path: pathIn(locale), translation: pathIn(otherLocale(locale)) }));
}

async function categoryPlaces({ reader }: Context, section: Section): Promise<Place[]> {
  const facets = pathFacets(section);
  const vocabularies = await inEach((locale) => readVocabulary(reader, section, facets, locale));
  // The service's own counts include protected items.
  const inUse = perLocale((locale) => tallyOf(reader, section, locale)?.byTermId ?? new Map());
  return LOCALES.flatMap((locale) => {
    const other = otherLocale(locale);
    return facets.flatMap((facet) =>
      (vocabularies[locale][facet] ?? [])
        .filter((term) => inUse[locale].has(term.id))
        .map((term) => {
          const twin = counterpart(term, vocabularies[other][facet], other);
          const translation =
            twin && inUse[other].has(twin.id) ? listHref(other, section, { [facet]: twin }) : undefined;
          return { locale, path: listHref(locale, section, { [facet]: term }), translation };
        }),
    );
  });
}

async function itemPlaces(context: Context, kind: Kind): Promise<Place[]> {
  const vocabularies = await inEach((locale) => cardVocabulary(context, kind, locale));
  const shelf = context.reader.source.catalogue.shelf(kind);
  return LOCALES.flatMap((locale) => {
    const other = otherLocale(locale);
    return (everyItem(context.reader, kind, locale) ?? []).map((item) => {
      const twin = shelf?.get(shelf.translationOf(item.id, other) ?? 0);
      return {
        locale,
        item,
        path: hrefOf(item, vocabularies[locale], locale),
        translation: twin && hrefOf(twin, vocabularies[other], other),
      };
    });
  });
}

/** Every page worth finding, for the sitemap and for warming: sections, then categories, then items, newest first. */
export async function loadSiteMap(context: Context): Promise<Place[]> {
  const [categories, items] = await Promise.all([
    Promise.all(SECTIONS.map((section) => categoryPlaces(context, section))),
    Promise.all(KINDS.filter((kind) => kind !== 'page').map((kind) => itemPlaces(context, kind))),
  ]);
  return [
    ...inBoth((locale) => localePath(locale)),
    ...SECTIONS.flatMap((section) => inBoth((locale) => listHref(locale, section, {}))),
    ...[ABOUT_SLUG, 'brand', 'chronology'].flatMap((name) => inBoth((locale) => localePath(locale, name))),
    ...categories.flat(),
    ...items.flat().sort((a, b) => compareText(b.item?.date ?? '', a.item?.date ?? '')),
  ];
}
