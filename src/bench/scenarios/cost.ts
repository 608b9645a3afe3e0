import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../bench.ts';
import { type Findings, figure, progress } from '../report.ts';

const MINUTE_MS = 60_000;

export async function cost(bench: Bench): Promise<Findings> {
  const { site, service, warmAt, restsSince } = await bench.warmDemo();
  const { catalogue } = await site.until('warm');
  const atStart = (await service.calls(0)).filter(({ startedAt }) => startedAt <= warmAt);
  const byCatalogue = atStart.filter((call) => call.byCatalogue).length;

  progress('waiting until the demo has had no visitor for a minute');
  await sleep(Math.max(0, restsSince + MINUTE_MS - Date.now()));
  const perMinute = (await service.calls(Date.now() - MINUTE_MS)).length;
  return {
    notes: [
      `One worker with ${figure(catalogue.items)} items made ${figure(byCatalogue)} calls for its catalogue and ` +
        `${figure(atStart.length - byCatalogue)} for warming, then ${figure(perMinute)} a minute at rest.`,
    ],
  };
}
