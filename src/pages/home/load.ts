import { readBanner } from '../../cms/queries/banners.ts';
import { readExhibitions, readList } from '../../cms/queries/lists.ts';
import { exhibitionStatus, inVisitingOrder } from '../../content/dates.ts';
import type { Section, Summary } from '../../content/model.ts';
import { PAGE_SIZE } from '../../content/paging.ts';
import { detailPath, localePath } from '../../content/paths.ts';
import { cardOf, cardVocabulary } from '../load-cards.ts';
import { inBothLanguages } from '../load-frame.ts';
import type { Loader } from '../loader.ts';
import { personData } from '../structured-data.ts';

const SHOWN = { exhibition: 4, works: 8, news: 4 };

export const loadHome: Loader = async (context) => {
  const { reader, locale } = context;
  const today = context.today();
  const latest = async (kind: Section) => (await readList(reader, { kind, locale, page: 1, size: PAGE_SIZE })).items;
  const toVisit = async () =>
    inVisitingOrder(await readExhibitions(reader, locale), today).filter(
      (item) => exhibitionStatus(item, today) !== 'past',
    );
  const shown = async (kind: keyof typeof SHOWN, reading: Promise<Summary[]>) => {
    const [items, vocabulary] = await Promise.all([reading, cardVocabulary(context, kind, locale)]);
    return items.slice(0, SHOWN[kind]).map((item) => ({ item, card: cardOf(context, item, vocabulary) }));
  };

  const parts = [shown('exhibition', toVisit()), shown('works', latest('works')), shown('news', latest('news'))];
  // Any one part makes a page. With none, the first failure is the page's.
  const anyPart = Promise.any(parts).catch((error: AggregateError) => Promise.reject(error.errors[0]));
  const [banner, [exhibitions = [], works = [], news = []]] = await Promise.all([
    readBanner(reader, 'home', locale),
    Promise.all(parts.map((part) => reader.optional(part, [], 'Left out a part of the home page'))),
    anyPart,
  ]);

  const featured = exhibitions.find(({ item }) => detailPath(locale, item) === banner?.href)?.card;
  const cards = (part: typeof works) => part.map(({ card }) => card);
  return {
    ...inBothLanguages(context, localePath(locale)),
    data: {
      screen: 'home',
      banner: banner && { ...banner, href: featured?.href ?? banner.href },
      featured,
      exhibitions: cards(exhibitions),
      works: cards(works),
      news: cards(news),
    },
    picture: banner?.picture,
    structuredData: [personData(context)],
  };
};
