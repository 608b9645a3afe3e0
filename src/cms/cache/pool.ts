import { LRUCache } from 'lru-cache';
import NodeCache from 'node-cache';

export interface Held<T> {
  value: T;
  /** When it turns stale, in milliseconds since 1970. A stale entry stays until it is evicted or dropped. */
  freshUntil: number;
  tags: readonly string[];
}

// Keys, tags and bookkeeping, so that a flood of empty entries is bounded too.
const OVERHEAD_BYTES = 800;

/** node-cache with what it lacks: eviction of the least recently used by size, and removal by tag. */
export class Pool<T> {
  readonly #values = new NodeCache({ useClones: false, deleteOnExpire: false, checkperiod: 0 });
  /** Each key's tags, in order of use. Whatever leaves this leaves `#values` too. */
  readonly #tags: LRUCache<string, readonly string[]>;

  constructor(maxBytes: number) {
    this.#tags = new LRUCache({
      maxSize: Math.max(1, Math.floor(maxBytes)),
      dispose: (_, key) => this.#values.del(key),
    });
  }

  get bytes(): number {
    return this.#tags.calculatedSize;
  }

  get maxBytes(): number {
    return this.#tags.maxSize;
  }

  get(key: string): Held<T> | undefined {
    return this.#held(key, this.#tags.get(key));
  }

  peek(key: string): Held<T> | undefined {
    return this.#held(key, this.#tags.peek(key));
  }

  #held(key: string, tags?: readonly string[]): Held<T> | undefined {
    if (!tags) return undefined;
    const [value] = this.#values.get(key) as [T];
    return { value, freshUntil: this.#values.getTtl(key) ?? 0, tags };
  }

  set(key: string, { value, freshUntil, tags }: Held<T>, valueBytes: number): void {
    this.delete(key);
    this.#tags.set(key, tags, { size: Math.ceil(valueBytes) + key.length * 2 + OVERHEAD_BYTES });
    // Boxed, because node-cache cannot tell a stored undefined from a miss. A time of 0 would mean for ever.
    if (this.#tags.has(key)) this.#values.set(key, [value], (freshUntil - Date.now()) / 1000 || -1);
  }

  delete(key: string): void {
    this.#tags.delete(key);
  }

  expire(key: string): void {
    const box = this.#values.get(key);
    if (box) this.#values.set(key, box, -1);
  }

  keysTagged(wanted: ReadonlySet<string>): string[] {
    return [...this.#tags].filter(([, tags]) => tags.some((tag) => wanted.has(tag))).map(([key]) => key);
  }
}
