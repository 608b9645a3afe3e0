import { formatDay } from '../../content/dates.ts';
import { LANGUAGE_TAGS } from '../../content/locales.ts';
import type { Kind } from '../../content/model.ts';
import type { Subject } from '../item/subject.ts';
import type { Identity } from '../loader.ts';
import { sourceOf } from './citation.ts';

// RIS has no exhibition. Zotero reads SLIDE as a presentation, which keeps the place, the curator and the type in M3.
const TYPES: Partial<Record<Kind, string>> = { works: 'ART', publication: 'BOOK', exhibition: 'SLIDE', news: 'NEWS' };

export function risRecord({ item, title, posted, year, material, url, lang }: Subject, identity: Identity): string {
  const isText = !['works', 'publication', 'exhibition'].includes(item.kind);
  const day = formatDay(item.startDate || posted);
  const fields = {
    TY: TYPES[item.kind] ?? 'ELEC',
    AU: item.kind === 'works' ? identity.artist : '',
    A2: item.curator,
    TI: title,
    T2: isText ? sourceOf(item) || identity.title : '',
    PY: year.slice(0, 4),
    DA: day && `${day}/`,
    M3: item.kind === 'exhibition' ? 'Exhibition' : material,
    CY: item.venue,
    PB: isText ? '' : item.source,
    AB: item.excerpt,
    LA: LANGUAGE_TAGS[lang],
    UR: url,
  };
  // A field is one line, and the format has no escapes.
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}  - ${value.replace(/\s+/g, ' ')}` : [],
  );
  return `${[...lines, 'ER  - '].join('\r\n')}\r\n`;
}
