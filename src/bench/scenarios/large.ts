/** A studio ten times as large as any, asked for more than its caches can hold. */
import type { Bench } from '../bench.ts';
import { lateGrowth } from '../figures.ts';
import { compare, speedTarget, warmUp } from '../load.ts';
import { type Answers, measure } from '../measure.ts';
import { type Findings, figure, progress } from '../report.ts';
import { startService } from '../servers/service.ts';
import { type Site, startSite } from '../servers/site.ts';
import { visit, WORKS } from '../visit.ts';
import { type Address, distinctAddresses } from './addresses.ts';

const ITEMS = 20_000;
const ADDRESSES = 50_000;
const VISITORS = 10;
const SAMPLE_EVERY = 500;
const SHOW_EVERY = 5000;
const LONGEST_MS = 8 * 60_000;
const MOST_MB = 400;
const MOST_GROWTH = 0.05;

/** Asks for each address once. Adds the site's resident memory to `memory` along the way. */
async function visitAll(site: Site, addresses: Address[], memory: number[]): Promise<Answers> {
  const answers: Answers = { times: [], errors: 0 };
  const waiting = addresses.values();
  const deadline = Date.now() + LONGEST_MS;
  const visitor = async () => {
    for (const { path, status } of waiting) {
      if (Date.now() > deadline) return;
      const answer = await visit(site.url, path, 'br');
      if (answer.status !== status && ++answers.errors <= 5) progress(`${path} answered ${answer.status}`);
      const done = answers.times.push(answer.ms);
      if (done % SAMPLE_EVERY === 0) memory.push((await site.child.usage()).memoryMb);
      if (done % SHOW_EVERY === 0) progress(`${figure(done)} addresses, ${figure(memory.at(-1))} MB`);
    }
  };
  await Promise.all(Array.from({ length: VISITORS }, visitor));
  return answers;
}

export async function large(bench: Bench): Promise<Findings> {
  const demo = await bench.warmDemo();
  progress(`cataloguing and warming ${figure(ITEMS)} items`);
  const site = await startSite(bench, await startService(bench, { items: ITEMS }));
  const { catalogue } = await site.until('warm');
  const memory = [(await site.child.usage()).memoryMb];
  const { addresses, mix } = await distinctAddresses(site.url, ADDRESSES);

  let visited = 0;
  const row = await measure(`${figure(ITEMS)} items: distinct addresses`, site, async () => {
    const answers = await visitAll(site, addresses, memory);
    visited = answers.times.length;
    return answers;
  });
  const contenders = [
    { name: `${figure(ITEMS)} items`, server: site, address: WORKS },
    { name: 'the demo', server: demo.site, address: WORKS },
  ];
  const [ours, small] = await compare('Cached, by size', await warmUp(contenders), 'gzip', bench.options.seconds);

  const isWhole = visited === ADDRESSES && row.errors === 0;
  const peak = Math.max(...memory, ours?.memoryMb ?? 0);
  const growth = lateGrowth(memory);
  const shown = memory.filter((_, index) => index % (SHOW_EVERY / SAMPLE_EVERY) === 0).map(figure);
  return {
    rows: [row, ours ?? [], small ?? []].flat(),
    notes: [
      `The large catalogue held ${figure(catalogue.items)} items. Its addresses were ${mix}.`,
      `Resident memory after warming and after every ${figure(SHOW_EVERY)} addresses: ${shown.join(', ')} MB.`,
    ],
    targets: [
      {
        goal: `${figure(ITEMS)} items, ${figure(ADDRESSES)} addresses: under ${MOST_MB} MB`,
        measured: `at most ${figure(peak)} MB over ${figure(visited)} addresses`,
        met: peak < MOST_MB && isWhole,
      },
      {
        goal: `The same: level (last quarter at most ${MOST_GROWTH * 100}% higher)`,
        measured: `${growth > 0 ? '+' : ''}${(growth * 100).toFixed(1)}%`,
        met: growth <= MOST_GROWTH && isWhole,
      },
      speedTarget("The same: cached page at least 0.8× the demo's", 0.8, ours, small),
    ],
  };
}
