import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../bench.ts';
import { type Findings, figure, progress } from '../report.ts';

/** One period of the catalogue's polling. */
const REST_SECONDS = 30;

export async function cost(bench: Bench): Promise<Findings> {
  const { site, service, warmAt } = await bench.warmDemo();
  const { catalogue } = await site.until('warm');
  const atStart = (await service.calls(0)).filter(({ startedAt }) => startedAt <= warmAt);
  const byCatalogue = atStart.filter((call) => call.byCatalogue).length;

  progress(`leaving the site alone for ${REST_SECONDS} s`);
  const restedFrom = Date.now();
  await sleep(REST_SECONDS * 1000);
  const perMinute = ((await service.calls(restedFrom)).length * 60) / REST_SECONDS;
  return {
    notes: [
      `One worker with ${figure(catalogue.items)} items made ${figure(byCatalogue)} calls for its catalogue and ` +
        `${figure(atStart.length - byCatalogue)} for warming, then ${figure(perMinute)} a minute at rest.`,
    ],
  };
}
