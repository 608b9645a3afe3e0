/** Work that waits its turn, and is dropped when nobody wants it any more. */

interface Entry {
  weight: number;
  start(): void;
}

/** First come, first served, while the weights of those inside fit the capacity. */
export class Queue {
  readonly #line = new Set<Entry>();
  #room: number;

  constructor(capacity: number) {
    this.#room = capacity;
  }

  get waiting(): number {
    return this.#line.size;
  }

  /** Resolves with the function that ends the turn. Calling that again does nothing. */
  enter(weight: number, signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let held = weight;
      const leave = () => {
        this.#room += held;
        held = 0;
        this.#admit();
      };
      const giveUp = () => {
        this.#line.delete(entry);
        reject(signal.reason);
        this.#admit();
      };
      const entry = {
        weight,
        start() {
          signal.removeEventListener('abort', giveUp);
          resolve(leave);
        },
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.#line.add(entry);
      this.#admit();
    });
  }

  #admit(): void {
    for (const entry of this.#line) {
      if (entry.weight > this.#room) return;
      this.#room -= entry.weight;
      this.#line.delete(entry);
      entry.start();
    }
  }
}

interface Job<T> {
  result: Promise<T>;
  stop: AbortController;
  callers: number;
}

/** Callers with the same key share one run of the work, which is told to stop when the last of them leaves. */
export function createSharing<T>() {
  const jobs = new Map<string, Job<T>>();

  function start(key: string, work: (signal: AbortSignal) => Promise<T>): Job<T> {
    const stop = new AbortController();
    const job = { stop, callers: 0, result: work(stop.signal).finally(() => jobs.delete(key)) };
    jobs.set(key, job);
    return job;
  }

  return async function share(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const job = jobs.get(key) ?? start(key, work);
    const abandoned = job.stop.signal.aborted;
    const leave = () => --job.callers === 0 && job.stop.abort();
    job.callers++;
    signal.addEventListener('abort', leave, { once: true });
    try {
      return await job.result;
    } catch (error) {
      // Abandoned work may still finish, so a late caller waits to see before starting again.
      if (abandoned) return share(key, signal, work);
      throw error;
    } finally {
      signal.removeEventListener('abort', leave);
    }
  };
}
