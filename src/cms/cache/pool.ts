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
  /** In order of use. */
  readonly #index = new Map<string, { bytes: number; tags: readonly string[] }>();
  readonly maxBytes: number;
  bytes = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  get(key: string): Held<T> | undefined {
    const entry = this.#index.get(key);
    if (!entry) return undefined;
    this.#index.delete(key);
    this.#index.set(key, entry);
    return this.peek(key);
  }

  peek(key: string): Held<T> | undefined {
    const entry = this.#index.get(key);
    if (!entry) return undefined;
    const [value] = this.#values.get(key) as [T];
    return { value, freshUntil: this.#values.getTtl(key) ?? 0, tags: entry.tags };
  }

  set(key: string, { value, freshUntil, tags }: Held<T>, valueBytes: number): void {
    this.delete(key);
    const bytes = valueBytes + key.length * 2 + OVERHEAD_BYTES;
    if (bytes > this.maxBytes) return;
    for (const oldest of this.#index.keys()) {
      if (this.bytes + bytes <= this.maxBytes) break;
      this.delete(oldest);
    }
    // Boxed, because node-cache cannot tell a stored undefined from a miss. A time of 0 would mean for ever.
    this.#values.set(key, [value], (freshUntil - Date.now()) / 1000 || -1);
    this.#index.set(key, { bytes, tags });
    this.bytes += bytes;
  }

  delete(key: string): void {
    this.bytes -= this.#index.get(key)?.bytes ?? 0;
    this.#index.delete(key);
    this.#values.del(key);
  }

  expire(key: string): void {
    const box = this.#values.get(key);
    if (box) this.#values.set(key, box, -1);
  }

  keysTagged(tags: ReadonlySet<string>): string[] {
    return [...this.#index].filter(([, entry]) => entry.tags.some((tag) => tags.has(tag))).map(([key]) => key);
  }
}
