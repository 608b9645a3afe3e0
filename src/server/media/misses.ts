import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

const MAX_MISSES = 5000;

/** Briefly remembers files that are missing or unusable. WordPress builds a whole page for each one it is asked for. */
export function createMisses(ttl: number) {
  const misses = new LRUCache<string, Refusal>({ max: MAX_MISSES, ttl });

  return async function unlessMissed<T>({ href }: URL, attempt: () => Promise<T>): Promise<T> {
    const known = misses.get(href);
    if (known) throw known;
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) misses.set(href, error);
      throw error;
    }
  };
}
