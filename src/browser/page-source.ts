import { DATA_PREFIX } from '../content/paths.ts';
import type { Page } from '../pages/page.ts';
import { setBounded } from './bounded.ts';
import { isFailure } from './error-page.ts';

/** Longer than the server's own deadline, so that its answer wins when there is one. */
const TIMEOUT_MS = 15_000;
const PREFETCH_LIFE_MS = 30_000;
const PREFETCHES_KEPT = 60;

export interface PageSource {
  /** Error pages are pages too: this rejects only when no page came. */
  load(address: string): Promise<Page>;
  prefetch(address: string): Promise<unknown>;
}

async function fetchPage(address: string, headers?: HeadersInit): Promise<Page> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    // `stale-while-revalidate` is meant for shared caches. A browser would use it too, even across a deploy.
    const response = await fetch(DATA_PREFIX + address, { cache: 'no-cache', headers, signal: controller.signal });
    const page: Page | null = await response.json();
    if (!page?.build) throw new Error(`${address} answered ${response.status} without a page`);
    return page;
  } finally {
    clearTimeout(timer);
  }
}

export function createPageSource(): PageSource {
  const prefetched = new Map<string, { page: Promise<Page | undefined>; expires: number }>();

  function fresh(address: string) {
    const entry = prefetched.get(address);
    return entry && entry.expires > Date.now() ? entry.page : undefined;
  }

  function prefetch(address: string) {
    const page = fetchPage(address, { Purpose: 'prefetch' }).then(
      (answer) => (isFailure(answer) ? undefined : answer),
      (error) => void console.debug('A prefetch failed', error),
    );
    setBounded(prefetched, address, { page, expires: Date.now() + PREFETCH_LIFE_MS }, PREFETCHES_KEPT);
    return page;
  }

  return {
    load: async (address) => (await fresh(address)) ?? fetchPage(address),
    prefetch: (address) => fresh(address) ?? prefetch(address),
  };
}
