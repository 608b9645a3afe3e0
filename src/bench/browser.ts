import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright';
import { chromiumPath } from '../e2e/browser/setup.ts';
import { layoutShift } from '../e2e/browser/support/audit.ts';
import type { Bench } from './bench.ts';
import type { Target } from './report.ts';

/** A page is judged by the median of this many loads. */
export const LOADS = 3;
const LOOPBACK_ONLY = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
const MOST_SHIFT = 0.02;
const QUIET_MS = 500;
const LONGEST_LOAD_MS = 90_000;

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const CPU_SLOWDOWN = 4;

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

export interface PageLoad {
  /** From the start of navigation. */
  picturesMs: number;
  pictures: number;
  largestPaintMs: number;
  shift: number;
}

export async function withBrowser<T>({ options }: Bench, use: (browser: Browser) => Promise<T>): Promise<T> {
  const args = ['--disable-gpu', ...(options.url ? [] : LOOPBACK_ONLY)];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** Runs in the page. Gives nothing until every picture on the screen has loaded or failed. */
function firstScreen() {
  if (document.readyState === 'loading' || performance.getEntriesByType('paint').length === 0) return undefined;
  const shown = [...document.images].filter((picture) => {
    // A lazy picture has no box of its own while it waits for the first ones.
    const { top, left, width } = (picture.closest('picture') ?? picture).getBoundingClientRect();
    return width > 0 && top < innerHeight && left < innerWidth;
  });
  if (!shown.every(({ complete, currentSrc }) => complete && currentSrc)) return undefined;
  const failed = shown.filter(({ naturalWidth }) => naturalWidth === 0).map(({ currentSrc }) => currentSrc);
  return { picturesMs: performance.now(), pictures: shown.length, failed };
}

/** Runs in the page. */
function largestPaint(): number {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'largest-contentful-paint', buffered: true });
  return observer.takeRecords().at(-1)?.startTime ?? Number.NaN;
}

/** Opens an address as a new visitor with an empty browser cache. `prepare` gives the address once the tab is ready. */
export async function loadPage(
  browser: Browser,
  device: BrowserContextOptions,
  prepare: (page: Page) => Promise<string>,
): Promise<PageLoad> {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(LONGEST_LOAD_MS);
  const url = await prepare(page);
  const response = await page.goto(url, { waitUntil: 'commit' });
  if (!response?.ok()) throw new Error(`${url} answered ${response?.status()}; expected 200.`);
  const screen = await (await page.waitForFunction(firstScreen, undefined, { polling: 25 })).jsonValue();
  if (!screen || screen.failed.length > 0) throw new Error(`Pictures of ${url} failed: ${screen?.failed.join(', ')}`);
  // Hydration and late fonts can still move things, or paint something larger.
  await page.waitForSelector('#announcer', { state: 'attached' });
  await page.waitForLoadState('load');
  await page.waitForTimeout(QUIET_MS);
  const load = { ...screen, largestPaintMs: await page.evaluate(largestPaint), shift: await layoutShift(page) };
  await page.close();
  return load;
}

export function shiftTarget(where: string, loads: PageLoad[]): Target {
  const worst = Math.max(...loads.map(({ shift }) => shift));
  const measured = `${worst.toFixed(4)}, the worst of ${loads.length} loads`;
  return { goal: `${where}: layout shift below ${MOST_SHIFT}`, measured, met: worst < MOST_SHIFT };
}
