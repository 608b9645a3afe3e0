import { setTimeout } from 'node:timers/promises';
import PQueue from 'p-queue';
import { Cache, type Filled } from '../../cms/cache/cache.ts';
import type { Held } from '../../cms/cache/pool.ts';
import { messageOf } from '../../cms/errors.ts';
import type { Log } from '../../content/log.ts';
import { DATA_PREFIX } from '../../content/paths.ts';
import type { Target } from '../../pages/resolve.ts';
import type { Reply } from '../http/reply.ts';
import type { Format, Listener } from './make-reply.ts';
import { BRIEF_MS } from './policy.ts';

export interface PageRequest {
  target: Target;
  format: Format;
}

export interface Made {
  reply: Reply;
  complete: boolean;
  pool: Filled<unknown>['pool'];
  /** The next page of its list. */
  nextHref?: string;
}

export type MakePage = (
  request: PageRequest,
  how: { log: Log; background: boolean; earlier?: Reply; listener?: Listener },
) => Promise<Filled<Made>>;

const MAX_WAITING_REFRESHES = 1000;
const PATIENCE_MS = 1000;

function keyOf({ target, format }: PageRequest): string {
  // A refused request's address may equal a real page's. With a space in it, its key can equal no address.
  const key = target.refusal ? ` ${target.refusal} ${target.address}` : target.address;
  return format === 'data' ? DATA_PREFIX + key : key;
}

/** Finished pages, as HTML and as navigation data. */
export class PageCache {
  readonly counts = { hit: 0, stale: 0, miss: 0 };
  readonly #cache: Cache<Made>;
  readonly #make: MakePage;
  readonly #isServiceDown: () => boolean;
  readonly #log: Log;
  readonly #enabled: boolean;
  /** Refreshing and warming share these two places. */
  readonly #background = new PQueue({ concurrency: 2 });
  readonly #queued = new Set<string>();

  /** With no bytes, every request is rendered anew. */
  constructor(maxBytes: number, make: MakePage, isServiceDown: () => boolean, log: Log) {
    this.#isServiceDown = isServiceDown;
    this.#cache = new Cache(maxBytes);
    this.#enabled = maxBytes > 0;
    this.#make = make;
    this.#log = log;
  }

  get bytes(): number {
    return this.#cache.bytes;
  }

  get fullness(): number {
    return this.#enabled ? this.#cache.fullness : 0;
  }

  /** The quickest way in: most requests name a fresh page by exactly its address. */
  freshAt(url: string): Reply | undefined {
    const held = this.#cache.get(url);
    if (!held || held.freshUntil <= Date.now()) return undefined;
    this.counts.hit++;
    return held.value.reply;
  }

  /** An expired page is served while it refreshes; an incomplete one, only when no better could be made. */
  find(request: PageRequest): Reply | undefined {
    const held = this.#cache.get(keyOf(request));
    if (!held) return undefined;
    if (held.freshUntil > Date.now()) this.counts.hit++;
    else if (!held.value.complete && !this.#isServiceDown()) return undefined;
    else {
      this.counts.stale++;
      if (this.#background.size < MAX_WAITING_REFRESHES) void this.#inBackground(request, 1);
    }
    return held.value.reply;
  }

  /** Of simultaneous requests for one page, the first one's listener hears the render and the others wait for it. */
  async make(request: PageRequest, log: Log, listener?: Listener): Promise<Reply> {
    this.counts.miss++;
    const key = keyOf(request);
    const incomplete = this.#cache.peek(key)?.value.reply;
    const produce = () => this.#make(request, { log, background: false, listener: incomplete ? undefined : listener });
    const making = (this.#enabled ? this.#cache.fill(key, produce) : produce()).then(({ value }) => value.reply);
    if (!incomplete) return making;
    // The side part that failed may be hanging still, which is not worth a long wait.
    const reply = await Promise.race([making, setTimeout(PATIENCE_MS, incomplete, { ref: false })]);
    return reply.head.status < 500 ? reply : incomplete;
  }

  holds(request: PageRequest): boolean {
    return this.#cache.peek(keyOf(request))?.value.complete ?? false;
  }

  pageAfter(request: PageRequest): string | undefined {
    return this.#cache.peek(keyOf(request))?.value.nextHref;
  }

  /** Resolves to whether the page is now complete. */
  async warm(request: PageRequest): Promise<boolean> {
    return this.holds(request) || this.#inBackground(request, 0);
  }

  async #inBackground(request: PageRequest, priority: number): Promise<boolean> {
    const key = keyOf(request);
    if (this.#queued.has(key)) return true;
    this.#queued.add(key);
    try {
      const refresh = () => this.#cache.fill(key, () => this.#remake(request, this.#cache.get(key)), true);
      return (await this.#background.add(refresh, { priority, throwOnTimeout: true })).value.complete;
    } catch (error) {
      this.#log.error({ event: 'page.refresh-failed', address: key, err: error }, messageOf(error));
      return false;
    } finally {
      this.#queued.delete(key);
    }
  }

  async #remake(request: PageRequest, old?: Held<Made>): Promise<Filled<Made>> {
    const made = await this.#make(request, { log: this.#log, background: true, earlier: old?.value.reply });
    if (made.value.complete || !old?.value.complete) return made;
    // A failure or an incomplete page never replaces a good copy.
    return { ...old, freshUntil: Date.now() + BRIEF_MS, bytes: old.value.reply.bytes, pool: old.value.pool };
  }

  drop(tags: ReadonlySet<string>): void {
    this.#cache.drop(tags);
  }

  close(): void {
    this.#background.clear();
    this.#background.pause();
  }
}
