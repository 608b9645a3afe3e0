import { describe, expect, it } from 'vitest';
import { itemFields, relationFields, summaryFields } from '../cms/schema.ts';
import { withParams } from '../cms/transport/query-string.ts';
import { KINDS } from '../content/model.ts';
import { countRounds, isCatalogueCall, waitedFor } from './calls.ts';

const spans = (text) =>
  text.split(' ').map((span) => {
    const [startedAt, endedAt] = span.split('-');
    return { startedAt: Number(startedAt), endedAt: endedAt ? Number(endedAt) : undefined };
  });

describe('countRounds', () => {
  it.each([
    ['side by side', '0-250 3-255 40-290', 1],
    ['one after another', '0-250 250-500 510-760', 3],
    ['a chain beside one long call', '0-900 5-255 260-510 515-765', 3],
    ['two chains, out of step and out of order', '360-610 0-250 100-350 255-505', 2],
    ['a last call that has not ended', '0-250 260- 270-', 2],
  ])('counts %s', (_, calls, rounds) => {
    expect(countRounds(spans(calls))).toBe(rounds);
  });

  it('counts none for no calls', () => {
    expect(countRounds([])).toBe(0);
  });
});

describe('waitedFor', () => {
  it('is true of a visit that lasted a whole call', () => {
    expect(waitedFor({ startedAt: 100, endedAt: 360 }, spans('0-250 102-355'))).toBe(true);
  });

  it('is false of a visit that only set off a refresh, or that overlapped one', () => {
    expect(waitedFor({ startedAt: 100, endedAt: 110 }, spans('0-105 102-355 103-'))).toBe(false);
  });
});

describe('isCatalogueCall', () => {
  const call = (params) => isCatalogueCall(withParams('/wp/v2/works', params));

  it.each(KINDS)("tells the catalogue's calls for %s from a page's", (kind) => {
    expect(call({ _fields: 'id,modified', perPage: 1 })).toBe(true);
    expect(call({ _fields: [summaryFields(kind), ...relationFields(kind)].join(), include: [1, 2] })).toBe(true);
    expect(call({ _fields: summaryFields(kind), include: [1, 2] })).toBe(false);
    expect(call({ _fields: itemFields(kind), slug: 'one' })).toBe(false);
    expect(call({})).toBe(false);
  });
});
