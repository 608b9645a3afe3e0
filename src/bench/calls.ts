/** Reading the content service's record of calls. */
import { relationFields } from '../cms/schema.ts';
import { KINDS } from '../content/model.ts';

interface Span {
  startedAt: number;
  /** Absent while it lasts. */
  endedAt?: number;
}

export interface Call extends Span {
  byCatalogue: boolean;
}

const RELATIONS = new Set(KINDS.flatMap(relationFields));

/** Only the catalogue asks for bare `modified` stamps, or for the relations of items that it names by id. */
export function isCatalogueCall(url: string): boolean {
  const query = new URLSearchParams(url.split('?')[1]);
  const fields = query.get('_fields') ?? '';
  return fields === 'id,modified' || (query.has('include') && fields.split(',').some((name) => RELATIONS.has(name)));
}

/** The longest run of calls in which each starts only once the one before has ended. */
export function countRounds(calls: readonly Span[]): number {
  const end = (call: Span) => call.endedAt ?? Number.MAX_SAFE_INTEGER;
  let rounds = 0;
  let freeAt = 0;
  for (const call of calls.toSorted((a, b) => end(a) - end(b))) {
    if (call.startedAt < freeAt) continue;
    rounds++;
    freeAt = end(call);
  }
  return rounds;
}

/** A visit that waited for the service lasted from before a call's start until after its end. */
export function waitedFor(visit: Required<Span>, calls: readonly Span[]): boolean {
  return calls.some(({ startedAt, endedAt }) => startedAt >= visit.startedAt && endedAt && endedAt <= visit.endedAt);
}
