/** Turns a stretch of work on a server into a row of the table. */
import { percentile } from './figures.ts';
import type { Row } from './report.ts';
import type { Child } from './servers/child.ts';
import type { Service } from './servers/service.ts';

/** Of a deployment, only the address is known. */
export interface Server {
  url: string;
  child?: Child;
  service?: Service;
}

export interface Answers {
  /** How long each took, in milliseconds. */
  times: number[];
  errors: number;
}

export async function measure(name: string, { child, service }: Server, work: () => Promise<Answers>): Promise<Row> {
  const before = await child?.usage();
  const startedAt = Date.now();
  const { times, errors } = await work();
  const seconds = (Date.now() - startedAt) / 1000;
  const after = await child?.usage();
  return {
    name,
    rate: times.length / seconds,
    p50: percentile(times, 50),
    p99: percentile(times, 99),
    errors,
    memoryMb: after?.memoryMb,
    cmsCalls: await service?.calls(startedAt),
    cpuMicros: before && after && (after.cpuMicros - before.cpuMicros) / times.length,
  };
}
