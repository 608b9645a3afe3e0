/** The demo's content service, as a process of its own. The argument is its number of items, if not the usual one. */
import { type DemoService, startDemo } from '../../demo/index.ts';
import { type Call, isCatalogueCall } from '../calls.ts';
import { answer } from './answer.ts';

const service = await startDemo({ items: Number(process.argv[2]) || undefined });

// The service keeps only its latest calls.
const calls: DemoService['calls'] = [];
const collect = () => calls.push(...service.calls.splice(0));
setInterval(collect, 500);

answer('latency', (ms) => service.setLatency(ms));
answer('calls', (since): Call[] => {
  collect();
  return calls
    .filter(({ startedAt }) => startedAt >= since)
    .map(({ url, startedAt, endedAt }) => ({ startedAt, endedAt, byCatalogue: isCatalogueCall(url) }));
});

console.log(service.url);
