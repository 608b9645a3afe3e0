import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Health } from '../../server/site.ts';
import type { Bench } from '../bench.ts';
import type { Server } from '../measure.ts';
import { readText } from '../visit.ts';
import type { Child } from './child.ts';
import { type Service, SLOW_MS } from './service.ts';

const LONGEST_WAIT_MS = 5 * 60_000;

export interface Site extends Required<Server> {
  until(state: 'catalogued' | 'warm'): Promise<Health>;
}

export async function healthOf(origin: string): Promise<Health> {
  const text = await readText(origin, '/healthz');
  if (!text.startsWith('{') || !text.includes('"catalogue"')) throw new Error(`${origin} is not running this site.`);
  return JSON.parse(text);
}

async function until({ url }: Child, state: Parameters<Site['until']>[0]): Promise<Health> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; await sleep(100)) {
    const health = await healthOf(url);
    if (state === 'warm' ? health.warming === 'warm' : health.catalogue.ready) return health;
  }
  throw new Error(`The site was not ${state} after ${LONGEST_WAIT_MS / 1000} s.`);
}

/** The built site with its default settings, but for `env`, and with an empty picture cache. */
export async function startSite(
  bench: Bench,
  service: Service,
  { env = {}, cores = bench.cores?.server } = {},
): Promise<Site> {
  const child = await bench.start([path.join(bench.build, 'server/main.js')], {
    cores,
    env: {
      PORT: '0',
      HOST: '127.0.0.1',
      // The same in every run, so that pages are too.
      SITE_URL: 'https://studio.example',
      CMS_URL: service.child.url,
      IMAGE_CACHE_DIR: fs.mkdtempSync(path.join(bench.scratch, 'pictures-')),
      ...env,
    },
  });
  return { url: child.url, child, service, until: (state) => until(child, state) };
}

/** A new process that has made no page yet, in front of a slow service. */
export async function startColdSite(
  bench: Bench,
  service: Service,
  { catalogued }: { catalogued: boolean },
): Promise<Site> {
  await service.setLatency(catalogued ? 0 : SLOW_MS);
  const site = await startSite(bench, service, { env: { WARMING: 'off' } });
  if (catalogued) await site.until('catalogued');
  await service.setLatency(SLOW_MS);
  return site;
}
