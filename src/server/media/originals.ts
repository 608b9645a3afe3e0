import type { Sources } from './address.ts';
import type { Limits } from './limits.ts';
import { download } from './origin.ts';
import { createTurns } from './turns.ts';

interface Waiter {
  use(original: Buffer): Promise<void>;
  fail(error: unknown): void;
}

/**
 * Lends one download to every size that is wanted of it at the time. The download keeps its turn until the last of
 * them is made, which bounds the number of originals in memory.
 */
export function createOriginals(sources: Sources, limits: Limits) {
  const inTurn = createTurns(limits);
  const waitersByUrl = new Map<string, Waiter[]>();

  async function serve(url: URL, waiters: Waiter[]): Promise<void> {
    try {
      await inTurn(url, async () => {
        const original = await download(url, sources, limits);
        // The list may grow meanwhile.
        for (const waiter of waiters) await waiter.use(original);
        waitersByUrl.delete(url.href);
      });
    } catch (error) {
      waitersByUrl.delete(url.href);
      for (const waiter of waiters) waiter.fail(error);
    }
  }

  return function withOriginal<T>(url: URL, use: (original: Buffer) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const waiters = waitersByUrl.get(url.href) ?? [];
      waiters.push({ use: (original) => use(original).then(resolve, fail), fail });
      if (waiters.length > 1) return;
      waitersByUrl.set(url.href, waiters);
      void serve(url, waiters);
    });
  };
}
