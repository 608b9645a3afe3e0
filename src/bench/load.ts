/** Load from autocannon, and the comparison of servers under it. */
import autocannon from 'autocannon';
import { median, sum } from './figures.ts';
import { type Answers, measure, type Server } from './measure.ts';
import { figure, progress, type Row, type Target } from './report.ts';
import type { Encoding } from './visit.ts';

/** A shared machine's speed can halve within seconds, which a few long rounds would blame on one server. */
const ROUNDS = 11;
const CONNECTIONS = 50;
/** V8 optimises a server over thousands of requests. A slow one gets at least one batch. */
const WARM_UP = { batch: 2000, mostBatches: 10, mostMs: 4000 };

export interface Contender {
  name: string;
  server: Server;
  address: string;
}

/** A contender that has been warmed up, with the requests a second that it managed. */
type Warmed = Contender & { rate: number };

/**
 * Sends a number of requests, and waits for them all. Stopping after a time instead would charge a slow server for
 * requests that it was never allowed to finish.
 */
export function fire(url: string, encoding: Encoding, amount: number, connections = CONNECTIONS): Promise<Answers> {
  return new Promise((resolve, reject) => {
    // autocannon's own percentiles are in whole milliseconds, and it notices its end only when it takes a sample.
    const times: number[] = [];
    const headers = { 'accept-encoding': encoding };
    autocannon(
      { url, headers, amount, connections, sampleInt: 20, timeout: 30, bailout: connections },
      (error, result) =>
        error ? reject(error) : resolve({ times, errors: result.errors + result['4xx'] + result['5xx'] }),
    ).on('response', (_client, _status, _bytes, ms) => times.push(ms));
  });
}

export async function warmUp(contenders: Contender[]): Promise<Warmed[]> {
  const warmed: Warmed[] = [];
  for (const contender of contenders) {
    const { name, server, address } = contender;
    progress(`warming up ${name}`);
    const deadline = Date.now() + WARM_UP.mostMs;
    let rate = 0;
    for (let batch = 0; batch < WARM_UP.mostBatches && Date.now() < deadline; batch++) {
      rate = (await measure(name, server, () => fire(server.url + address, 'gzip', WARM_UP.batch))).rate ?? 0;
    }
    warmed.push({ ...contender, rate });
  }
  return warmed;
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
  contenders: Warmed[],
  encoding: Encoding,
  seconds: number,
): Promise<Row[]> {
  const entries = contenders.map((contender) => ({ ...contender, rounds: [] as Row[] }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, server, address, rate, rounds } of entries) {
      const amount = Math.max(CONNECTIONS, Math.round((rounds.at(-1)?.rate ?? rate) * seconds));
      const row = await measure(name, server, () => fire(server.url + address, encoding, amount));
      progress(`${title} ${round}/${ROUNDS}, ${name}: ${figure(row.rate)} req/s, ${figure(row.cpuMicros)} µs each`);
      rounds.push(row);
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
    met: Number.isFinite(byCpu) && byCpu >= atLeast && errors === 0,
  };
}
