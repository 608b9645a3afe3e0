import { readList } from '../../cms/queries/lists.ts';
import { PAGE_SIZE } from '../../content/paging.ts';
import { localePath, withQuery } from '../../content/paths.ts';
import { loadCards, pagedOf } from '../load-cards.ts';
import { inBothLanguages } from '../load-frame.ts';
import type { Loader } from '../loader.ts';

export const loadBrand: Loader = async (context) => {
  const { reader, locale, page, t } = context;
  const path = localePath(locale, 'brand');
  const { items, pages } = await readList(reader, { kind: 'brand', locale, page, size: PAGE_SIZE });
  const list = pagedOf(await loadCards(context, items), page, pages, (number) => withQuery(path, { page: number }));
  if (!list) return undefined;
  return {
    ...inBothLanguages(context, path),
    canonical: context.address,
    translated: page === 1,
    data: { screen: 'brand', list },
    title: t('nav.brand'),
    picture: items[0]?.picture,
  };
};
