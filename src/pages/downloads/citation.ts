import { detailsOf } from '../../content/details.ts';
import type { Item } from '../../content/model.ts';
import { identityOf } from '../frame.ts';
import type { Subject } from '../item/subject.ts';
import type { LoadContext } from '../loader.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

function longDate(date: string): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${Number(date.slice(8, 10))}, ${date.slice(0, 4)}`;
}

const sentence = (text: string) => (/[.?!。？！]”?$/.test(text) ? text : `${text}.`);
const joined = (separator: string, ...parts: string[]) => parts.filter(Boolean).join(separator);
const entry = (...parts: string[]) => parts.filter(Boolean).map(sentence).join(' ');

/** Quotation marks inside a quoted title become single ones. */
function quoted(title: string): string {
  return `“${sentence(title.replaceAll('“', '‘').replaceAll('”', '’')).replace(/’\.$/, '.’')}”`;
}

/** Where a text first appeared, if that was elsewhere. */
export function sourceOf(item: Item): string {
  return item.source || (URL.parse(detailsOf(item).sourceUrl ?? '')?.hostname ?? '');
}

// The service names no author for a text or a book, which may be a group's catalogue: only works are the artist's.
function chicago(context: LoadContext, { item, title, posted, year, material, url }: Subject): string {
  const { artist, title: site } = identityOf(context);
  switch (item.kind) {
    case 'works':
      return entry(artist, title, year, material, url);
    case 'publication':
      return entry(title, joined(', ', item.source, year), url);
    case 'exhibition': {
      const dates = item.startDate
        ? joined('–', longDate(item.startDate), item.endDate && longDate(item.endDate))
        : year;
      return entry(
        title,
        joined(' ', 'Exhibition', item.curator && `curated by ${item.curator}`),
        joined(', ', item.venue, dates),
        url,
      );
    }
    default:
      return entry(quoted(title), joined(', ', sourceOf(item) || site, posted ? longDate(posted) : year), url);
  }
}

/** GB/T 7714-2015, whose online sources carry the day on which they were cited. */
function nationalStandard(context: LoadContext, { item, title, posted, year, material, url }: Subject): string {
  const { artist } = identityOf(context);
  const cited = `[${context.today}]`;
  switch (item.kind) {
    case 'works':
      return entry(artist, `${joined(': ', title, material)}[Z/OL]`, year + cited, url);
    case 'publication':
      return entry(`${title}[M/OL]`, joined(', ', item.source, year) + cited, url);
    case 'exhibition':
      return entry(item.curator, `${title}[Z/OL]`, joined(', ', item.venue, year) + cited, url);
    default:
      return entry(`${title}[EB/OL]`, sourceOf(item), (posted ? `(${posted})` : year) + cited, url);
  }
}

export function citationText(context: LoadContext, subject: Subject): string {
  return context.locale === 'zh' ? nationalStandard(context, subject) : chicago(context, subject);
}
