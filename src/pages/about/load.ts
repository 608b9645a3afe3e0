import { plainText } from '../../cms/parse/text.ts';
import { findItem } from '../../cms/queries/items.ts';
import { readPictures } from '../../cms/queries/media.ts';
import { ABOUT_SLUG, localePath } from '../../content/paths.ts';
import { inBothLanguages } from '../load-frame.ts';
import type { Loader } from '../loader.ts';
import { personData } from '../structured-data.ts';

export const loadAbout: Loader = async (context) => {
  const { reader, locale, t } = context;
  const frame = { ...inBothLanguages(context), title: t('nav.about') };
  const item = await reader.optional(findItem(reader, 'page', ABOUT_SLUG, locale), undefined, 'About is shown empty');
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
