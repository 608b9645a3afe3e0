import type { Browser } from 'playwright';
import type { Bench } from '../bench.ts';
import { LOADS, loadPage, type PageLoad, shiftTarget, withBrowser } from '../browser.ts';
import { median } from '../figures.ts';
import { type Findings, figure, progress } from '../report.ts';
import type { Child } from '../servers/child.ts';
import { startService } from '../servers/service.ts';
import { startSite } from '../servers/site.ts';

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const MOST_MS = 3000;

/** Opens the works page as soon as a new demo listens: it has yet to read its service, and no picture is drawn or resized yet. */
async function loadOnFreshDemo(bench: Bench, browser: Browser): Promise<PageLoad> {
  const cores = bench.cores?.two;
  const children: Child[] = [];
  const load = await loadPage(browser, DESKTOP, async () => {
    const service = await startService(bench, { cores });
    const site = await startSite(bench, service, { cores });
    children.push(site.child, service.child);
    return `${site.url}/en/works`;
  });
  for (const child of children) await child.stop();
  if (load.pictures === 0) throw new Error('The works page shows no picture on its first screen.');
  return load;
}

export function pictures(bench: Bench): Promise<Findings> {
  return withBrowser(bench, async (browser) => {
    const loads: PageLoad[] = [];
    for (let round = 1; round <= LOADS; round++) {
      const load = await loadOnFreshDemo(bench, browser);
      progress(`${round}/${LOADS}: ${load.pictures} pictures in ${figure(load.picturesMs)} ms`);
      loads.push(load);
    }
    const ms = median(loads.map((load) => load.picturesMs));
    const goal = `Fresh demo, works at 1440 px: first screen within ${MOST_MS / 1000} s`;
    const measured = `${loads[0]?.pictures} pictures in ${figure(ms / 1000)} s`;
    return { targets: [{ goal, measured, met: ms <= MOST_MS }, shiftTarget('The same', loads)] };
  });
}
