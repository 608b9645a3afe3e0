import { brotliDecompressSync } from 'node:zlib';
import type { Bench } from '../bench.ts';
import { measure } from '../measure.ts';
import { type Findings, figure, progress } from '../report.ts';
import { SLOW_MS } from '../servers/service.ts';
import { readSitemap, type Visit, visit } from '../visit.ts';

const MOST_P99_MS = 50;
/** Bounds for a deployment, which may be large or far away. The demo reaches neither. */
const MOST = { visits: 2000, ms: 120_000 };

/** Links to sections, categories, their further pages and items: not to filters, search or files. */
const PAGE_LINK = /<a [^>]*href="(\/(?:en|zh)\/(?!search|download|feed)[^"?#]*(?:\?(?:id|page)=\d+)?)"/g;

/** Links are followed too, as they lead to what the sitemap leaves out. */
async function crawl(origin: string, addresses: Set<string>): Promise<Map<string, Visit>> {
  const visits = new Map<string, Visit>();
  const deadline = Date.now() + MOST.ms;
  for (const address of addresses) {
    if (visits.size >= MOST.visits || Date.now() > deadline) break;
    const answer = await visit(origin, address, 'br');
    visits.set(address, answer);
    const html = answer.headers.includes('br') ? brotliDecompressSync(answer.body) : answer.body;
    for (const [, link] of html.toString().matchAll(PAGE_LINK)) if (link) addresses.add(link);
  }
  return visits;
}

export async function firstVisit(bench: Bench): Promise<Findings> {
  const site = await bench.subject();
  const addresses = new Set(await readSitemap(site.url));
  progress(`visiting the sitemap's ${addresses.size} addresses, and the pages that they link to`);
  await site.service?.setLatency(SLOW_MS);
  let visits = new Map<string, Visit>();
  const row = await measure('First visits, one at a time', site, async () => {
    visits = await crawl(site.url, addresses);
    const answers = [...visits.values()];
    return { times: answers.map(({ ms }) => ms), errors: answers.filter(({ status }) => status >= 400).length };
  });
  if (!site.service) return { rows: [row], notes: [`${visits.size} of ${addresses.size} addresses were visited.`] };

  await site.service.setLatency(0);
  const goal = `First visit, service at ${SLOW_MS} ms: p99 under ${MOST_P99_MS} ms`;
  const measured = `${figure(row.p99)} ms over ${figure(visits.size)} pages`;
  return { rows: [row], targets: [{ goal, measured, met: Number(row.p99) < MOST_P99_MS && row.errors === 0 }] };
}
