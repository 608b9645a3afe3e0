/** What a page asks of a slow service when nothing is cached. Every request here meets a new process. */

import { POST_TYPES } from '../../cms/schema.ts';
import type { Kind } from '../../content/model.ts';
import { detailPath } from '../../content/paths.ts';
import { createStudio } from '../../demo/content/index.ts';
import type { Bench } from '../bench.ts';
import { countRounds } from '../calls.ts';
import { fire } from '../load.ts';
import { measure } from '../measure.ts';
import { type Findings, progress, type Row, type Target } from '../report.ts';
import { type Service, startService } from '../servers/service.ts';
import { startColdSite } from '../servers/site.ts';

const MOST_ROUNDS = 3;
const CROWD = 200;

const LIST = '/en/works/painting?id=96';
const LISTS = [LIST, '/en/exhibition', '/en/literature', '/zh/news'];

/** Of each of these kinds, the item with the most to show. */
function fullestItems(...kinds: Kind[]): string[] {
  const { posts } = createStudio({ today: new Date().toISOString().slice(0, 10) });
  const fullestFirst = posts
    .filter(({ lang, status, password }) => lang === 'en' && status === 'publish' && !password)
    .sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
  return kinds.map((kind) => {
    const post = fullestFirst.find(({ type }) => type === POST_TYPES[kind].type);
    if (!post) throw new Error(`The demo has no item of the kind ${kind}.`);
    return detailPath('en', { kind, slug: post.slug });
  });
}

async function coldRequests(bench: Bench, service: Service, address: string, { amount = 1, catalogued = true }) {
  const site = await startColdSite(bench, service, { catalogued });
  const startedAt = Date.now();
  const row = await measure(address, site, () => fire(site.url + address, 'br', amount, amount));
  const rounds = countRounds(await service.pageCalls(startedAt));
  await site.child.stop();
  progress(
    `${amount} × ${address}${catalogued ? '' : ', before the catalogue'}: ${row.cmsCalls} calls in ${rounds} rounds`,
  );
  return { ...row, rate: undefined, rounds };
}

export async function cold(bench: Bench): Promise<Findings> {
  const service = await startService(bench);
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const [kind, addresses] of Object.entries({
    list: LISTS,
    item: fullestItems('works', 'exhibition', 'news', 'article'),
  })) {
    const results = [];
    for (const address of addresses) {
      for (const catalogued of [false, true]) results.push(await coldRequests(bench, service, address, { catalogued }));
    }
    const worst = results.reduce((a, b) =>
      (b.rounds - a.rounds || Number(b.cmsCalls) - Number(a.cmsCalls)) > 0 ? b : a,
    );
    const errors = results.filter((result) => result.errors > 0).length;
    rows.push({ ...worst, errors, name: `Nothing cached: the worst ${kind}` });
    targets.push({
      goal: `Nothing cached: any ${kind} in at most ${MOST_ROUNDS} rounds of calls`,
      measured: `${worst.rounds} rounds (${worst.name})`,
      met: worst.rounds <= MOST_ROUNDS && errors === 0,
    });
  }
  return { rows, targets };
}

export async function burst(bench: Bench): Promise<Findings> {
  const service = await startService(bench);
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const address of [LIST, ...fullestItems('exhibition')]) {
    const kind = address === LIST ? 'list' : 'item';
    const one = await coldRequests(bench, service, address, {});
    const crowd = await coldRequests(bench, service, address, { amount: CROWD });
    rows.push({ ...crowd, name: `${CROWD} at once, cold ${kind}` });
    targets.push({
      goal: `${CROWD} requests for a cold ${kind}: no more calls than one`,
      measured: `${crowd.cmsCalls} calls, against ${one.cmsCalls}`,
      met: Number(crowd.cmsCalls) <= Number(one.cmsCalls) && one.errors + crowd.errors === 0,
    });
  }
  return { rows, targets };
}
