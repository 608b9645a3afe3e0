import { z } from 'zod';
import type { Locale } from '../../content/locales.ts';
import { KINDS, type Summary } from '../../content/model.ts';
import { uniqueBy } from '../../content/paging.ts';
import { id, parseRows } from '../parse/values.ts';
import type { Reader } from '../reader.ts';
import { POST_TYPES } from '../schema.ts';
import { tag } from '../tags.ts';
import { everyPage } from './every-page.ts';
import { readSummaries } from './items.ts';

/** The service's best 300 matches are used. The catalogue's own matches have no limit. */
const MAX_PAGES = 3;

const hitRow = z.object({ id, subtype: z.string() });

/** What the service finds, best first. It may ignore `lang`, so these can be in either language. */
export async function searchService(reader: Reader, text: string, locale: Locale): Promise<Summary[]> {
  // WordPress rejects a subtype that it does not have, so the absent ones are left out once they are known.
  const kinds = KINDS.filter((kind) => reader.source.catalogue.shelf(kind)?.size !== 0);
  if (text === '' || kinds.length === 0) return [];
  const hits = await reader.read({
    key: `search ${locale} ${text}`,
    lane: 'search',
    tags: () => KINDS.map(tag.kind),
    isMinor: () => true,
    fetch(call, { log }) {
      const params = {
        _fields: 'id,subtype',
        lang: locale,
        search: text,
        subtype: kinds.map((kind) => POST_TYPES[kind].type),
      };
      return everyPage(call, '/wp/v2/search', params, (body) => parseRows(body, hitRow, log), MAX_PAGES);
    },
  });
  const reading = kinds.map((kind) => {
    const ids = hits.filter((hit) => hit.subtype === POST_TYPES[kind].type).map((hit) => hit.id);
    return readSummaries(reader, kind, ids, 'search');
  });
  const found = new Map((await Promise.all(reading)).flat().map((item) => [item.id, item]));
  return uniqueBy(hits, (hit) => hit.id).flatMap((hit) => found.get(hit.id) ?? []);
}
