import { describe, expect, it } from 'vitest';
import { speedTarget } from './load.ts';
import { report } from './report.ts';

describe('report', () => {
  it('joins findings into aligned Markdown tables', () => {
    const row = { name: 'Site', rate: 18234.6, p50: 0.4567, p99: 12.34, errors: 0, cpuMicros: Number.NaN };
    const targets = [
      { goal: 'Fast', measured: 'a|b', met: true },
      { goal: 'Small', measured: '500 MB', met: false },
      { goal: 'Peer', measured: 'needs it' },
    ];
    expect(
      report([
        { notes: ['Once.'], rows: [row] },
        { notes: ['Once.'], targets },
      ]).split('\n'),
    ).toEqual([
      '- Once.',
      '',
      '| Scenario |  Req/s | p50 ms | p99 ms | Errors | RSS MB | CMS calls | CPU µs/req |',
      '| -------- | -----: | -----: | -----: | -----: | -----: | --------: | ---------: |',
      '| Site     | 18,235 |  0.457 |   12.3 |      0 |      – |         – |          – |',
      '',
      '| Target | Measured | Result  |',
      '| ------ | -------- | ------- |',
      '| Fast   | a\\|b     | met     |',
      '| Small  | 500 MB   | MISSED  |',
      '| Peer   | needs it | not run |',
    ]);
  });

  it('leaves out a table that would be empty', () => {
    expect(report([{ notes: ['Only this.'] }])).toBe('- Only this.');
  });
});

describe('speedTarget', () => {
  const bare = { name: 'bare', rate: 100, cpuMicros: 30, errors: 0 };
  const judge = (ours) => speedTarget('goal', 0.6, { ...bare, ...ours }, bare);

  it('judges by CPU time, whatever the rates are', () => {
    expect(judge({ cpuMicros: 50, rate: 10 })).toMatchObject({ met: true, measured: '0.6× by CPU time, 0.1× by rate' });
    expect(judge({ cpuMicros: 51 }).met).toBe(false);
  });

  it('is missed when requests failed', () => {
    expect(judge({ errors: 1 }).met).toBe(false);
  });

  it('is not met against a server that answered nothing', () => {
    expect(speedTarget('goal', 2, bare, { ...bare, cpuMicros: Number.POSITIVE_INFINITY }).met).toBe(false);
  });

  it('gives no verdict without the other server', () => {
    expect(speedTarget('goal', 2, bare, undefined).met).toBeUndefined();
  });
});
