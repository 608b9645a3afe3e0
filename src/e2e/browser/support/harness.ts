import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from 'playwright';
import { afterAll, afterEach, beforeAll, inject } from 'vitest';
import { startSite } from '../../support/site.ts';
import { testStudio } from './studio.ts';

/** Leads to the site like any name would, but is not a secure context as localhost is. */
export const PLAIN_HOST = 'studio.test';
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const LAUNCH_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

interface TabOptions extends BrowserContextOptions {
  /** Prefetching in idle time is off unless asked for, so that tests decide what is requested. */
  prefetch?: boolean;
  /** Runs before the first page is opened. */
  prepare?: (page: Page) => Promise<unknown>;
}

interface Tab {
  page: Page;
  /** Console errors and uncaught exceptions. */
  errors: string[];
  /** Every address asked for. */
  requests: string[];
}

export async function hydrated(page: Page): Promise<void> {
  await page.waitForSelector('#announcer', { state: 'attached' });
}

/** Runs the site and a browser for the tests of one file. */
export function useSiteInBrowser(env: Record<string, string> = {}) {
  let site: Awaited<ReturnType<typeof startSite>>;
  let browser: Browser;
  const contexts: BrowserContext[] = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([
      startSite({ env: { IMAGE_CACHE_DIR: inject('pictureCache'), ...env }, demo: { studio: testStudio() } }),
      chromium.launch({ executablePath: inject('chromiumPath'), args: LAUNCH_FLAGS }),
    ]);
    await site.settled();
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(address: string, { prefetch, prepare, ...options }: TabOptions = {}): Promise<Tab> {
    const context = await browser.newContext({ baseURL: site.url, ...DESKTOP, ...options });
    contexts.push(context);
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1' && hostname !== PLAIN_HOST,
      (route) => route.abort(),
    );
    if (!prefetch) await context.addInitScript(() => Object.assign(window, { requestIdleCallback: () => 0 }));
    const page = await context.newPage();
    const tab: Tab = { page, errors: [], requests: [] };
    page.on('console', (message) => message.type() === 'error' && tab.errors.push(message.text()));
    page.on('pageerror', (error) => tab.errors.push(String(error)));
    page.on('request', (request) => tab.requests.push(request.url()));
    await prepare?.(page);
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    if (options.javaScriptEnabled !== false) await hydrated(page);
    return tab;
  }

  return { open, site: () => site };
}
