import { LRUCache } from 'lru-cache';
import type { Content } from '../../content/content.ts';
import type { Reply } from '../http/reply.ts';

/** Anyone can invent searches, filters and wrong addresses, so those evict only each other. */
const MINOR_SHARE = 0.1;
const MOST_ALIASES = 2000;

/** What pages depend on besides their address. */
export interface Edition {
  content: Content;
  today: string;
}

/** A request that is not for a page's own address: the page that it led to, and whether by `Accept-Language`. */
export interface Alias {
  key: string;
  negotiated: boolean;
}

/** Finished answers by their address. It is dropped whole when the content or the day changes. */
export class PageCache {
  readonly counts = { hit: 0, stale: 0, miss: 0 };
  readonly aliases = new LRUCache<string, Alias>({
    max: MOST_ALIASES,
    maxSize: 1e6,
    sizeCalculation: (_, key) => key.length,
  });
  readonly #main: LRUCache<string, Reply>;
  readonly #minor: LRUCache<string, Reply>;
  #edition?: Edition;

  /** With no bytes, every request is rendered anew. */
  constructor(maxBytes: number) {
    const pool = (share: number) =>
      new LRUCache<string, Reply>({
        maxSize: Math.max(1, Math.floor(maxBytes * share)),
        sizeCalculation: (reply, key) => Math.ceil(reply.bytes) + key.length,
      });
    this.#main = pool(1 - MINOR_SHARE);
    this.#minor = pool(MINOR_SHARE);
  }

  get bytes(): number {
    return this.#main.calculatedSize + this.#minor.calculatedSize;
  }

  /** The edition that the cache is to hold from now on. */
  editionOf(content: Content, today: string): Edition {
    if (content !== this.#edition?.content || today !== this.#edition.today) {
      this.#edition = { content, today };
      this.#main.clear();
      this.#minor.clear();
    }
    return this.#edition;
  }

  get(key: string): Reply | undefined {
    const reply = this.#main.get(key) ?? this.#minor.get(key);
    if (reply) this.counts.hit++;
    return reply;
  }

  set(key: string, reply: Reply, pool: 'main' | 'minor', madeFrom: Edition): void {
    if (madeFrom === this.#edition) (pool === 'main' ? this.#main : this.#minor).set(key, reply);
  }
}
