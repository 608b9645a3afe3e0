import { plainText } from '../../cms/parse/text.ts';
import { findItem, findTranslation } from '../../cms/queries/items.ts';
import { readPictures } from '../../cms/queries/media.ts';
import type { Item } from '../../content/model.ts';
import { ABOUT_SLUG, localePath } from '../../content/paths.ts';
import { inBothLanguages } from '../load-frame.ts';
import type { LoadContext, Loader } from '../loader.ts';
import { personData } from '../structured-data.ts';

/** Where two languages cannot share a slug, only one of the two pages is called `about`. */
async function findAbout({ reader, locale }: LoadContext): Promise<Item | undefined> {
  const item = await findItem(reader, 'page', ABOUT_SLUG, locale);
  const translation = item?.lang && item.lang !== locale ? await findTranslation(reader, item, locale) : undefined;
  return (translation && (await findItem(reader, 'page', translation.slug, locale))) ?? item;
}

export const loadAbout: Loader = async (context) => {
  const { reader, locale, t } = context;
  const frame = { ...inBothLanguages(context), title: t('nav.about') };
  const item = await reader.optional(findAbout(context), undefined, 'About is shown empty');
  if (!item) return { ...frame, data: { screen: 'about' }, indexed: false, makeshift: true };

  const [picture] = await readPictures(reader, item);
  const originalLang = item.lang === locale ? undefined : item.lang;
  return {
    ...frame,
    ...(originalLang && { canonical: localePath(originalLang, ABOUT_SLUG), translated: false }),
    data: { screen: 'about', about: { title: item.title, body: item.body, originalLang, picture } },
    description: item.excerpt || plainText(item.body),
    picture,
    structuredData: [personData(context)],
  };
};
