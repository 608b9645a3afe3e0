import type { Bench } from '../bench.ts';
import type { Call } from '../calls.ts';
import { type Child, program } from './child.ts';

/** About what a real WordPress takes for one call. */
export const SLOW_MS = 250;

export interface Service {
  child: Child;
  setLatency(ms: number): Promise<void>;
  calls(since: number): Promise<Call[]>;
  /** Leaves out the catalogue's calls, which go on whether or not anyone visits. */
  pageCalls(since: number): Promise<Call[]>;
}

export async function startService(bench: Bench, { items = 0, cores = bench.cores?.others } = {}): Promise<Service> {
  const child = await bench.start([program('service'), String(items)], { cores });
  const calls = (since: number) => child.ask<Call[]>('calls', since);
  return {
    child,
    calls,
    setLatency: (ms) => child.ask('latency', ms),
    pageCalls: async (since) => (await calls(since)).filter((call) => !call.byCatalogue),
  };
}
