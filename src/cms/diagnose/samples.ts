/** What the checks look at: a few whole items of each kind, and a summary of every one. */
import { KINDS, type Kind, type Summary } from '../../content/model.ts';
import { CmsError } from '../errors.ts';
import { type PostRow, parseSummaries, postRow } from '../parse/summary.ts';
import { parseRows } from '../parse/values.ts';
import { everyPage } from '../queries/every-page.ts';
import { itemFields, POST_TYPES, summaryFields } from '../schema.ts';
import { attempt, type Probe } from './probe.ts';

const SAMPLE_SIZE = 3;

export interface Sample {
  kind: Kind;
  /** As they came: parsing fills in the fields that are missing. */
  raw: object[];
  rows: PostRow[];
}

export interface Sampled {
  samples: Sample[];
  failures: { kind: Kind; failure: CmsError }[];
}

async function readSample({ call, log }: Probe, kind: Kind): Promise<Sample> {
  const { body } = await call(POST_TYPES[kind].path, { _fields: itemFields(kind), perPage: SAMPLE_SIZE });
  const rows = parseRows(body, postRow, log);
  return { kind, rows, raw: (body as unknown[]).map(Object) };
}

export async function readSamples(probe: Probe): Promise<Sampled> {
  const results = await Promise.all(KINDS.map(async (kind) => ({ kind, got: await attempt(readSample(probe, kind)) })));
  return {
    samples: results.flatMap(({ got }) => (got instanceof CmsError ? [] : got)),
    failures: results.flatMap(({ kind, got }) => (got instanceof CmsError ? { kind, failure: got } : [])),
  };
}

export async function readEveryItem(probe: Probe, kinds: Kind[]): Promise<Summary[]> {
  const reading = kinds.map((kind) =>
    everyPage(probe.callPatiently, POST_TYPES[kind].path, { _fields: summaryFields(kind) }, (body) =>
      parseSummaries(kind, body, probe),
    ),
  );
  return (await Promise.all(reading)).flat();
}
