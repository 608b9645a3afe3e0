import { formatDay } from '../../content/dates.ts';
import { LANGUAGE_TAGS } from '../../content/locales.ts';
import type { Kind } from '../../content/model.ts';
import type { Subject } from '../item/subject.ts';
import type { Identity } from '../loader.ts';

const TYPES: Partial<Record<Kind, string>> = { works: 'ART', publication: 'BOOK', exhibition: 'GEN', news: 'NEWS' };

export function risRecord({ item, title, posted, year, material, url, lang }: Subject, identity: Identity): string {
  const isByArtist = item.kind === 'works' || item.kind === 'publication';
  const day = formatDay(item.startDate || posted);
  const fields = {
    TY: TYPES[item.kind] ?? 'ELEC',
    AU: isByArtist ? identity.artist : '',
    A2: item.curator,
    TI: title,
    T2: isByArtist || item.kind === 'exhibition' ? '' : identity.title,
    PY: year.slice(0, 4),
    DA: day && `${day}/`,
    M3: material,
    CY: item.venue,
    PB: item.source,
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
