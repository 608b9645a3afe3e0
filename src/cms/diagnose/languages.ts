import { z } from 'zod';
import { LOCALES } from '../../content/locales.ts';
import { isSection, type Kind } from '../../content/model.ts';
import { id, parseRows } from '../parse/values.ts';
import { POST_TYPES } from '../schema.ts';
import { listed, orOk, type Verdict, warning } from './finding.ts';
import type { Probe } from './probe.ts';
import type { Sample } from './samples.ts';

const USE_POLYLANG =
  'Use Polylang Pro with the languages en and zh, and turn on translation for each type in its settings.';

/** No item is in two languages, so one that comes back for both was not filtered. */
async function ignoresLanguage({ call, log }: Probe, kind: Kind): Promise<boolean> {
  const reading = LOCALES.map(async (lang) => {
    const { body } = await call(POST_TYPES[kind].path, { _fields: 'id', lang });
    return parseRows(body, z.object({ id }), log).map((row) => row.id);
  });
  const ids = (await Promise.all(reading)).flat();
  return new Set(ids).size < ids.length;
}

export async function checkLanguages(probe: Probe, samples: Sample[]): Promise<Verdict[]> {
  const unfiltered: string[] = [];
  const unlabelled: string[] = [];
  for (const { kind, rows } of samples.filter((sample) => isSection(sample.kind) && sample.rows.length > 0)) {
    if (await ignoresLanguage(probe, kind)) unfiltered.push(POST_TYPES[kind].type);
    if (rows.every((row) => !row.lang)) unlabelled.push(POST_TYPES[kind].type);
  }
  const verdicts: Verdict[] = [];
  if (unfiltered.length > 0) {
    const text = `WordPress ignores the language filter for ${listed(unfiltered)}, so lists come out short or mixed.`;
    verdicts.push(warning(text, USE_POLYLANG));
  }
  if (unlabelled.length > 0) {
    const text = `Items of ${listed(unlabelled)} do not say whether they are en or zh, so the language switch cannot find translations.`;
    verdicts.push(warning(text, USE_POLYLANG));
  }
  return orOk(verdicts, 'WordPress filters by language, and each item names its own.');
}
