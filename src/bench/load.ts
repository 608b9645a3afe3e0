/** Load from autocannon, and the comparison of servers under it. */
import autocannon from 'autocannon';
import { median, sum } from './figures.ts';
import { type Answers, measure, type Server } from './measure.ts';
import { figure, progress, type Row, type Target } from './report.ts';
import type { Encoding } from './visit.ts';

export const ROUNDS = 3;
const CONNECTIONS = 50;
/** Enough for V8 to have optimised a request's code, however slow the server is. */
const WARM_UP_REQUESTS = 2000;

export interface Contender {
  name: string;
  server: Server;
  address: string;
}

type Extent = Pick<autocannon.Options, 'connections' | 'duration' | 'amount'>;

export function fire(url: string, encoding: Encoding, extent: Extent): Promise<Answers> {
  return new Promise((resolve, reject) => {
    // autocannon's own percentiles are in whole milliseconds, and it notices its end only when it takes a sample.
    const times: number[] = [];
    const options = {
      url,
      headers: { 'accept-encoding': encoding },
      connections: CONNECTIONS,
      sampleInt: 50,
      bailout: 500,
      ...extent,
    };
    autocannon(options, (error, result) =>
      error ? reject(error) : resolve({ times, errors: result.errors + result.non2xx }),
    ).on('response', (_client, _status, _bytes, ms) => times.push(ms));
  });
}

export async function warmUp(contenders: Contender[]): Promise<void> {
  for (const { name, server, address } of contenders) {
    progress(`warming up ${name}`);
    await fire(server.url + address, 'gzip', { amount: WARM_UP_REQUESTS });
  }
}

function summarise(name: string, rounds: Row[]): Row {
  const over = (combine: typeof sum, key: Exclude<keyof Row, 'name'>) => {
    const values = rounds.flatMap((round) => round[key] ?? []);
    return values.length > 0 ? combine(values) : undefined;
  };
  return {
    name,
    rate: over(median, 'rate'),
    p50: over(median, 'p50'),
    p99: over(median, 'p99'),
    errors: over(sum, 'errors') ?? 0,
    memoryMb: over(median, 'memoryMb'),
    cmsCalls: over(sum, 'cmsCalls'),
    cpuMicros: over(median, 'cpuMicros'),
  };
}

/** The contenders take turns, so that whatever else the machine is doing falls on them alike. */
export async function compare(
  title: string,
  contenders: Contender[],
  encoding: Encoding,
  duration: number,
): Promise<Row[]> {
  const entries = contenders.map((contender) => ({ ...contender, rounds: [] as Row[] }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, server, address, rounds } of entries) {
      const row = await measure(name, server, () => fire(server.url + address, encoding, { duration }));
      progress(`${title} ${round}/${ROUNDS}, ${name}: ${figure(row.rate)} req/s, ${figure(row.cpuMicros)} µs each`);
      rounds.push(row);
      // Requests that were under way at the end would otherwise be worked on in the next contender's time.
      await server.child?.idle();
    }
  }
  return entries.map(({ name, rounds }) => summarise(`${title}: ${name}`, rounds));
}

/** Judged by CPU time, because autocannon saturates before the fastest servers do. */
export function speedTarget(goal: string, atLeast: number, ours?: Row, theirs?: Row): Target {
  if (!ours?.cpuMicros || !theirs?.cpuMicros) return { goal, measured: 'needs --peer' };
  const byCpu = theirs.cpuMicros / ours.cpuMicros;
  const byRate = (ours.rate ?? 0) / (theirs.rate ?? 0);
  const errors = ours.errors + theirs.errors;
  return {
    goal,
    measured: `${figure(byCpu)}× by CPU time, ${figure(byRate)}× by rate${errors > 0 ? `, ${errors} errors` : ''}`,
    met: byCpu >= atLeast && errors === 0,
  };
}
