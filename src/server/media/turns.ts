import PQueue from 'p-queue';
import type { Limits } from './limits.ts';
import { busy } from './refusal.ts';

/** Runs a few fetches at once. Each host has a queue of its own, so one that hangs holds up no other. */
export function createTurns({ fetchesAtOnce, waiting, deadlineMs }: Limits) {
  const queues = new Map<string, PQueue>();

  return async function inTurn<T>({ host }: URL, task: () => Promise<T>): Promise<T> {
    const queue = queues.get(host) ?? new PQueue({ concurrency: fetchesAtOnce });
    queues.set(host, queue);
    if (queue.size >= waiting) throw busy();
    const queuedAt = performance.now();
    const start = async () => {
      if (performance.now() - queuedAt > deadlineMs) throw busy();
      return task();
    };
    return queue.add(start, { throwOnTimeout: true });
  };
}
