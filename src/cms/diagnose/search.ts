import { CmsError } from '../errors.ts';
import { POST_TYPES } from '../schema.ts';
import { listed, ok, SEE_ITS_LOG, type Verdict, warning } from './finding.ts';
import { attempt, type Probe } from './probe.ts';
import type { Sample } from './samples.ts';

export async function checkSearch({ call }: Probe, samples: Sample[]): Promise<Verdict[]> {
  const search = (subtype: string[]) => attempt(call('/wp/v2/search', { _fields: 'id', search: 'a', subtype }));
  const isRejected = (answer: unknown) => answer instanceof CmsError && / 400\b/.test(answer.message);
  // Like the site, this asks only for the types that have items.
  const types = samples.filter(({ rows }) => rows.length > 0).map(({ kind }) => POST_TYPES[kind].type);
  const answer = await search(types);
  if (!(answer instanceof CmsError)) return [ok('WordPress searches every type.')];
  if (!isRejected(answer)) return [warning(`WordPress's search cannot be used. ${answer.message}.`, SEE_ITS_LOG)];

  const alone = await Promise.all(types.map((type) => search([type])));
  const refused = types.filter((_, index) => isRejected(alone[index]));
  return [
    warning(
      `WordPress rejects a search of ${refused.length > 0 ? listed(refused) : 'several types at once'}, so words in the body of a text cannot be found.`,
      'Register each type as public: WordPress accepts no other as a search subtype.',
    ),
  ];
}
