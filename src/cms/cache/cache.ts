import { type Held, Pool } from './pool.ts';

export interface Filled<T> extends Held<T> {
  bytes: number;
  /** Searches, misses and the like go in the minor pool, where they cannot push out anything that matters. */
  pool: 'main' | 'minor' | 'none';
}

const MINOR_SHARE = 0.1;

/** A size-bounded cache that keeps stale copies and merges concurrent misses. It holds both data and pages. */
export class Cache<T> {
  readonly #main: Pool<T>;
  readonly #minor: Pool<T>;
  readonly #flights = new Map<string, Promise<Filled<T>>>();
  /** For each fill under way, the tags dropped since it began. */
  readonly #droppedMeanwhile = new Set<Set<string>>();

  constructor(maxBytes: number) {
    this.#main = new Pool(maxBytes * (1 - MINOR_SHARE));
    this.#minor = new Pool(maxBytes * MINOR_SHARE);
  }

  get bytes(): number {
    return this.#main.bytes + this.#minor.bytes;
  }

  /** From 0 to 1. */
  get fullness(): number {
    return this.#main.bytes / this.#main.maxBytes;
  }

  get(key: string): Held<T> | undefined {
    return this.#main.get(key) ?? this.#minor.get(key);
  }

  /** Looks without counting as a use. */
  peek(key: string): Held<T> | undefined {
    return this.#main.peek(key) ?? this.#minor.peek(key);
  }

  /** Visitors never join a background fill, whose calls wait behind everyone else's. */
  fill(key: string, produce: () => Promise<Filled<T>>, background = false): Promise<Filled<T>> {
    const flightKey = background && !this.#flights.has(key) ? `background ${key}` : key;
    const joined = this.#flights.get(flightKey);
    if (joined) return joined;
    const flight = this.#produceAndStore(key, produce).finally(() => {
      if (this.#flights.get(flightKey) === flight) this.#flights.delete(flightKey);
    });
    this.#flights.set(flightKey, flight);
    return flight;
  }

  async #produceAndStore(key: string, produce: () => Promise<Filled<T>>): Promise<Filled<T>> {
    const dropped = new Set<string>();
    this.#droppedMeanwhile.add(dropped);
    try {
      const filled = await produce();
      if (filled.pool !== 'none' && !filled.tags.some((tag) => dropped.has(tag))) {
        const [home, other] = filled.pool === 'main' ? [this.#main, this.#minor] : [this.#minor, this.#main];
        other.delete(key);
        home.set(key, filled, filled.bytes);
      }
      return filled;
    } finally {
      this.#droppedMeanwhile.delete(dropped);
    }
  }

  drop(tags: ReadonlySet<string>): void {
    // What is being fetched now may predate the change: nobody new joins it, and it is kept only if untouched.
    this.#flights.clear();
    for (const dropped of this.#droppedMeanwhile) for (const tag of tags) dropped.add(tag);
    for (const pool of [this.#main, this.#minor]) for (const key of pool.keysTagged(tags)) pool.delete(key);
  }

  /** Makes entries stale, but keeps them as the last good copy. */
  expire(tags: ReadonlySet<string>): void {
    for (const pool of [this.#main, this.#minor]) for (const key of pool.keysTagged(tags)) pool.expire(key);
  }
}
