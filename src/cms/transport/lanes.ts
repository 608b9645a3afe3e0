import PQueue from 'p-queue';
import { CmsError } from '../errors.ts';

/**
 * `guess` is for addresses that the catalogue says do not exist. It and `search` are what a stranger can flood,
 * so they get a small share each.
 */
export type Lane = 'visitor' | 'search' | 'guess' | 'background' | 'catalogue';

type Schedule = <T>(lane: Lane, call: () => Promise<T>) => Promise<T>;

export function createLanes(concurrency: number): Schedule {
  const shared = new PQueue({ concurrency });
  const share = (most: number) => new PQueue({ concurrency: Math.min(most, Math.ceil(concurrency / 4)) });
  const lanes: Record<Lane, { queue: PQueue; maxCalls: number; priority?: number }> = {
    visitor: { queue: new PQueue(), maxCalls: concurrency + 200, priority: 2 },
    search: { queue: share(3), maxCalls: 18, priority: 1 },
    guess: { queue: share(2), maxCalls: 18, priority: 1 },
    background: { queue: new PQueue({ concurrency: 2 }), maxCalls: 200, priority: 0 },
    // Outside the shared queue, so that changes are noticed however busy the site is.
    catalogue: { queue: new PQueue({ concurrency: 2 }), maxCalls: Number.POSITIVE_INFINITY },
  };

  return async (lane, call) => {
    const { queue, maxCalls, priority } = lanes[lane];
    if (queue.size + queue.pending >= maxCalls) throw new CmsError('busy', `Too many ${lane} calls are waiting`);
    const run = priority === undefined ? call : () => shared.add(call, { priority, throwOnTimeout: true });
    return queue.add(run, { throwOnTimeout: true });
  };
}
