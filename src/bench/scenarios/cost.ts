import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../bench.ts';
import { type Findings, figure, progress } from '../report.ts';
import { startService } from '../servers/service.ts';
import { NO_PREPARING, startSite } from '../servers/site.ts';

const MOST = { first: 60, perMinute: 30 };
const MINUTE_MS = 60_000;
/** Into the gap between two polls, so that the minute holds exactly two. */
const SETTLE_MS = 5000;

export async function cost(bench: Bench): Promise<Findings> {
  const service = await startService(bench);
  const { catalogue } = await (await startSite(bench, service, { env: NO_PREPARING })).synced();
  const first = await service.calls(0);
  progress('counting the calls of one minute');
  await sleep(SETTLE_MS + MINUTE_MS);
  const perMinute = await service.calls(Date.now() - MINUTE_MS);
  return {
    targets: [
      {
        goal: `The demo's first copy: under ${MOST.first} calls`,
        measured: `${first} for ${figure(catalogue.items)} items`,
        met: first < MOST.first,
      },
      {
        goal: `At rest: under ${MOST.perMinute} calls a minute`,
        measured: String(perMinute),
        met: perMinute < MOST.perMinute,
      },
    ],
  };
}
