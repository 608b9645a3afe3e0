import { escapeUTF8 } from 'entities';
import { Feed } from 'feed';
import { readList } from '../../cms/queries/lists.ts';
import { isoTime } from '../../content/dates.ts';
import { LANGUAGE_TAGS } from '../../content/locales.ts';
import { feedPath, localePath } from '../../content/paths.ts';
import { cardVocabulary, hrefOf } from '../load-cards.ts';
import type { Loader } from '../loader.ts';

const ENTRIES = 30;

export const loadFeed: Loader = async (context) => {
  const { reader, locale, config, t } = context;
  const { siteUrl, timeZone } = config;
  const { title, description, copyright } = config.identity[locale];
  const [{ items }, vocabulary] = await Promise.all([
    readList(reader, { kind: 'news', locale, page: 1, size: ENTRIES }),
    cardVocabulary(context, 'news', locale),
  ]);
  const instant = (date: string) => new Date(isoTime(date, timeZone));

  const feed = new Feed({
    id: siteUrl + feedPath(locale),
    title: `${t('nav.news')} | ${title}`,
    description,
    copyright,
    language: LANGUAGE_TAGS[locale],
    link: siteUrl + localePath(locale, 'news'),
    feedLinks: { atom: siteUrl + feedPath(locale) },
    author: { name: title },
    generator: 'studio-site',
    updated: new Date(Math.max(0, ...items.map((item) => instant(item.modified).getTime()))),
  });
  for (const item of items) {
    feed.addItem({
      // Made from the id, so that a renamed item is not news again.
      id: `tag:${new URL(siteUrl).hostname},2022:news-${item.id}`,
      link: siteUrl + hrefOf(item, vocabulary, locale),
      // The library marks these two as HTML.
      title: escapeUTF8(item.title),
      description: escapeUTF8(item.excerpt),
      published: instant(item.date),
      date: instant(item.modified),
    });
  }
  return { file: { type: 'application/atom+xml', text: feed.atom1() } };
};
