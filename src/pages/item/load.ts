import { neighboursOf, relatedBothWays } from '../../cms/catalogue/lookups.ts';
import { plainText } from '../../cms/parse/text.ts';
import { findTranslation } from '../../cms/queries/items.ts';
import { readPictures } from '../../cms/queries/media.ts';
import { exhibitionStatus } from '../../content/dates.ts';
import type { Card, CardGroup, Link } from '../../content/display.ts';
import { type Locale, otherLocale } from '../../content/locales.ts';
import { type Item, isSection, KINDS, type Summary } from '../../content/model.ts';
import { downloadPath, localePath } from '../../content/paths.ts';
import { categoryOf, homeTerm } from '../../content/terms.ts';
import { citationText } from '../downloads/citation.ts';
import { listHref } from '../list/selection.ts';
import { cardVocabulary, hrefOf, loadCards } from '../load-cards.ts';
import type { LoadContext, Loader } from '../loader.ts';
import { breadcrumbData, itemData } from '../structured-data.ts';
import type { ItemData } from './data.ts';
import { factsOf, termLinks } from './facts.ts';
import { findWithTerms, loadSubject, type Subject } from './load-subject.ts';

async function translationOf(
  context: LoadContext,
  item: Item,
  locale: Locale,
): Promise<{ href: string; slug: string } | undefined> {
  const [translation, vocabulary] = await Promise.all([
    context.reader.optional(findTranslation(context.reader, item, locale), undefined, 'Left out the translation'),
    item.translations[locale] ? cardVocabulary(context, item.kind, locale) : undefined,
  ]);
  if (!translation) return undefined;
  const terms = vocabulary ?? (await cardVocabulary(context, item.kind, locale));
  return { href: hrefOf(translation, terms, locale), slug: translation.slug };
}

function breadcrumbsOf({ locale, t }: LoadContext, { item, vocabulary, lang }: Subject): Link[] {
  const { kind } = item;
  if (kind === 'brand') return [{ label: t('nav.brand'), href: localePath(locale, kind) }];
  if (!isSection(kind)) return [{ label: t('nav.home'), href: localePath(locale) }];
  const section = { label: t(`nav.${kind}`), href: listHref(locale, kind, {}) };
  const [home, category] = [homeTerm(item), categoryOf(item, vocabulary)];
  if (!home || !category?.label || lang !== locale) return [section];
  return [section, { label: category.label, href: listHref(locale, kind, { [home.facet]: category }) }];
}

function groupsOf(cards: Card[]): CardGroup[] {
  // Related items are shown by title and year alone.
  const items = cards.map(({ excerpt: _excerpt, credit: _credit, ...card }) => card);
  return KINDS.map((kind) => ({ kind, items: items.filter((card) => card.kind === kind) })).filter(
    (group) => group.items.length > 0,
  );
}

export function itemLoader(kind: ItemData['kind']): Loader {
  return async (context) => {
    const { reader, locale, params } = context;
    const item = await findWithTerms(context, kind, params.slug ?? '');
    if (!item) return undefined;

    const { lang = locale } = item;
    const isForeign = lang !== locale;
    const [subject, pictures, related, translation] = await Promise.all([
      loadSubject(context, item),
      readPictures(reader, item),
      loadCards(context, relatedBothWays(reader, item, lang)),
      translationOf(context, item, otherLocale(lang)),
    ]);
    // A translation with this very slug was not found just now, so a redirect to it would come straight back.
    if (isForeign && translation && translation.slug !== item.slug) return { redirect: translation.href };
    const translated = isForeign ? undefined : translation?.href;

    const { vocabulary, path } = subject;
    const linkTo = (other?: Summary) => other && { label: other.title, href: hrefOf(other, vocabulary, lang) };
    const { previous, next } = neighboursOf(reader, item, lang);
    const breadcrumbs = breadcrumbsOf(context, subject);
    const status = kind === 'exhibition' ? exhibitionStatus(item, context.today()) : undefined;
    const data: ItemData = {
      screen: 'item',
      kind,
      originalLang: isForeign ? lang : undefined,
      title: item.title,
      breadcrumbs,
      status,
      facts: factsOf(kind, item, vocabulary, lang),
      introduction: item.introduction,
      body: item.body,
      pictures,
      videos: item.videos,
      tags: termLinks(item, 'tag', vocabulary, lang),
      related: groupsOf(related),
      backHref: breadcrumbs.at(-1)?.href ?? localePath(locale),
      previous: linkTo(previous),
      next: linkTo(next),
      sourceUrl: item.sourceUrl,
      calendarHref: status && status !== 'past' ? downloadPath(lang, item, 'ics') : undefined,
      citation: { text: citationText(context, subject), risHref: downloadPath(lang, item, 'ris') },
    };
    const description = plainText(item.introduction) || item.excerpt;
    return {
      data,
      title: item.title,
      description,
      picture: pictures[0],
      canonical: path,
      switchHref: translated ?? hrefOf({ ...item, lang: undefined }, vocabulary, otherLocale(locale)),
      translated: translated !== undefined,
      indexed: true,
      structuredData: [
        itemData(context, subject, description, pictures[0]),
        breadcrumbData(context, [...breadcrumbs, { label: item.title, href: path }]),
      ],
    };
  };
}
