import { setTimeout } from 'node:timers/promises';
import type { Cms } from '../../cms/cms.ts';
import { messageOf } from '../../cms/errors.ts';
import { LOCALES } from '../../content/locales.ts';
import type { Log } from '../../content/log.ts';
import { worksHref } from '../../pages/checks.ts';
import { loadSiteMap, type Place } from '../../pages/load-site-map.ts';
import type { SiteConfig } from '../../pages/loader.ts';
import type { Resolve, Target } from '../../pages/resolve.ts';
import type { Traffic } from '../http/traffic.ts';
import type { PageCache } from './page-cache.ts';

/** Above this, only sections and categories are warmed, so that warming never evicts what visitors asked for. */
const FULL = 0.85;
/** Every edit drops all the lists of its type, so this bounds what one edit costs the service. */
const DEEPEST_LIST_PAGE = 20;
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 15 * 60_000;

interface Ingredients {
  cms: Cms;
  pages: PageCache;
  traffic: Traffic;
  resolve: Resolve;
  config: SiteConfig;
  log: Log;
}

/** Makes the pages that the cache lacks, in the background: sections, their further pages, then items. */
export class Warmer {
  state: 'waiting' | 'warming' | 'warm' = 'waiting';
  readonly #with: Ingredients;
  /** Aborting it ends the current round. */
  #round = new AbortController();

  constructor(ingredients: Ingredients) {
    this.#with = ingredients;
  }

  /** Starts over, as a change may have dropped pages that this round has passed. */
  restart(): void {
    this.stop();
    this.#round = new AbortController();
    this.state = 'warming';
    const { signal } = this.#round;
    this.#run(signal).catch((error: unknown) => {
      if (!signal.aborted) this.#with.log.error({ event: 'warming.failed', err: error }, messageOf(error));
    });
  }

  stop(): void {
    this.#round.abort();
  }

  async #run(signal: AbortSignal): Promise<void> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_RETRY_MS)) {
      const { pages, incomplete } = await this.#warmAll(signal);
      signal.throwIfAborted();
      this.state = 'warm';
      this.#with.log.info({ event: 'warming.done', pages, incomplete }, 'Warming is done');
      if (incomplete === 0) return;
      await setTimeout(waitMs, undefined, { signal, ref: false });
    }
  }

  async #warmAll(signal: AbortSignal): Promise<{ pages: number; incomplete: number }> {
    const { cms, pages, resolve, config, log } = this.#with;
    const reader = cms.reader(log, true);
    const openings = LOCALES.map((locale): Place => ({ locale, path: worksHref(config, locale) }));
    const places = [...openings, ...(await loadSiteMap({ reader }))];
    // Grows as each page of a list names the next.
    const lists = places.filter(({ item }) => !item);
    const items = places.filter(({ item }) => item).values();
    const nextPlace = (): Place | undefined => lists.shift() ?? items.next().value;
    const isFull = () => Math.max(pages.fullness, cms.cache.fullness) > FULL;

    const tally = { held: 0, made: 0, incomplete: Number(reader.degraded) };
    const work = async () => {
      for (let place = nextPlace(); place && !signal.aborted; place = nextPlace()) {
        const { locale, path, item } = place;
        const target = resolve(path, () => locale);
        if ('redirect' in target) continue;
        if ((item || target.page > 1) && isFull()) return;
        tally[await this.#warmPage(target)]++;
        const following = target.page < DEEPEST_LIST_PAGE && pages.pageAfter({ target, format: 'html' });
        if (following) lists.push({ locale, path: following });
      }
    };
    await Promise.all([work(), work()]);
    return { pages: tally.made, incomplete: tally.incomplete };
  }

  async #warmPage(target: Target): Promise<'held' | 'made' | 'incomplete'> {
    const { pages, traffic } = this.#with;
    if (pages.holds({ target, format: 'html' }) && pages.holds({ target, format: 'data' })) return 'held';
    await traffic.lull();
    const complete = (await pages.warm({ target, format: 'html' })) && (await pages.warm({ target, format: 'data' }));
    return complete ? 'made' : 'incomplete';
  }
}
