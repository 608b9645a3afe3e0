/** schema.org descriptions, for JSON-LD. */
import { isoTime } from '../content/dates.ts';
import type { Link } from '../content/display.ts';
import { LANGUAGE_TAGS } from '../content/locales.ts';
import type { Picture } from '../content/model.ts';
import { ABOUT_SLUG, localePath } from '../content/paths.ts';
import type { Subject } from './item/load-subject.ts';
import { absolutePicture } from './load-frame.ts';
import type { LoadContext } from './loader.ts';

const CONTEXT = { '@context': 'https://schema.org' };

const named = (type: string, name: string) => (name ? { '@type': type, name } : undefined);

function artist({ config, locale }: LoadContext) {
  return { ...named('Person', config.identity[locale].artist), url: config.siteUrl + localePath(locale, ABOUT_SLUG) };
}

export function personData(context: LoadContext): object {
  return { ...CONTEXT, ...artist(context) };
}

export function breadcrumbData({ config }: LoadContext, links: Link[]): object {
  const itemListElement = links.map(({ label, href }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    item: config.siteUrl + href,
  }));
  return { ...CONTEXT, '@type': 'BreadcrumbList', itemListElement };
}

function particulars(context: LoadContext, { item, year, material }: Subject): object {
  const { timeZone, identity } = context.config;
  switch (item.kind) {
    case 'works':
      return {
        '@type': 'VisualArtwork',
        creator: artist(context),
        dateCreated: year,
        artMedium: material || undefined,
      };
    case 'exhibition':
      return {
        '@type': 'ExhibitionEvent',
        startDate: item.startDate || undefined,
        endDate: item.endDate || undefined,
        location: item.venue ? { ...named('Place', item.venue), address: item.venue } : undefined,
        organizer: named('Person', item.curator),
        performer: artist(context),
      };
    case 'publication':
      return {
        '@type': 'Book',
        about: artist(context),
        datePublished: year,
        publisher: named('Organization', item.credit),
      };
    case 'brand':
      return { '@type': 'CreativeWork', creator: artist(context) };
    default:
      return {
        '@type': item.kind === 'news' ? 'NewsArticle' : 'Article',
        headline: item.title,
        datePublished: isoTime(item.date, timeZone),
        dateModified: isoTime(item.modified, timeZone),
        publisher: named('Organization', identity[context.locale].title),
      };
  }
}

export function itemData(context: LoadContext, subject: Subject, description: string, picture?: Picture): object {
  return {
    ...CONTEXT,
    ...particulars(context, subject),
    name: subject.item.title,
    url: subject.url,
    inLanguage: LANGUAGE_TAGS[subject.lang],
    description: description || undefined,
    image: picture && absolutePicture(context.config, picture),
  };
}
