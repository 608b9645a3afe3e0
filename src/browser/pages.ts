/** Where pages come from: the server, what was prefetched, or, when there is no answer, an error page made here. */
import { otherLocale } from '../content/locales.ts';
import { DATA_PREFIX } from '../content/paths.ts';
import { loadLanguage } from '../i18n/translate.browser.ts';
import { translators } from '../i18n/translate.ts';
import type { Page } from '../pages/page.ts';
import { loadScreen } from '../pages/screens.tsx';
import { setBounded } from '../ui/interactive/storage.ts';

/** Longer than the server's own deadline, so that its answer wins when there is one. */
const TIMEOUT_MS = 15_000;
const PREFETCH_LIFE_MS = 30_000;
const PREFETCHES_KEPT = 60;

/** In the frame and language of the last page that came. */
export function errorPage(last: Page, address: string, online: boolean): Page {
  const message = translators[last.locale](online ? 'error.unreachable' : 'error.offline');
  const { description, keywords, version } = last.meta;
  return {
    ...last,
    address,
    switchHref: address.replace(/^(\/(en|zh|cn)(?=[/?]|$))?/, `/${otherLocale(last.locale)}`),
    meta: {
      title: `${message} | ${last.site.title}`,
      description,
      keywords,
      version,
      alternates: {},
      indexed: false,
      type: 'website',
      tags: [],
      structuredData: [],
    },
    data: { screen: 'error', status: 0, message },
  };
}

/** An error that may be gone at the next attempt, unlike a page that does not exist. */
export function isFailure({ data }: Page): boolean {
  return data.screen === 'error' && (data.status === 0 || data.status === 429 || data.status >= 500);
}

/** What a page needs besides the first script. */
export const loadScripts = ({ locale, data }: Page) => Promise.all([loadLanguage(locale), loadScreen(data)]);

/** A page whose script cannot be loaded counts as one of another deploy, which the browser opens by itself. */
async function withView(page: Page): Promise<Page> {
  try {
    await loadScripts(page);
    return page;
  } catch (error) {
    console.warn(`The script of ${page.address} could not be loaded`, error);
    return { ...page, build: 'unknown' };
  }
}

export async function fetchPage(address: string, headers?: HeadersInit): Promise<Page> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    // `stale-while-revalidate` is meant for shared caches. A browser would use it too, even across a deploy.
    const response = await fetch(DATA_PREFIX + address, { cache: 'no-cache', headers, signal: controller.signal });
    const page: Page | null = await response.json();
    if (!page?.build) throw new Error(`${address} answered ${response.status} without a page`);
    return await withView(page);
  } finally {
    clearTimeout(timer);
  }
}

export function createPageSource() {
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
    load: async (address: string) => (await fresh(address)) ?? fetchPage(address),
    prefetch: (address: string) => fresh(address) ?? prefetch(address),
  };
}
