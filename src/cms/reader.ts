import type { Log } from '../content/log.ts';
import type { Cache, Filled } from './cache/cache.ts';
import type { Held } from './cache/pool.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import { CmsError, failedWith, messageOf } from './errors.ts';
import type { CmsOptions } from './options.ts';
import type { Links } from './parse/links.ts';
import type { ParseContext } from './parse/values.ts';
import { tag } from './tags.ts';
import type { Call, Transport } from './transport/transport.ts';

export const MINUTE = 60_000;

export interface Query<T> {
  key: string;
  /** Without one, the answer is about items, and the catalogue says when it changes. */
  ttlMs?: number;
  lane?: 'search' | 'guess';
  fetch(call: Call, context: ParseContext): Promise<T>;
  tags?(value: T): string[];
  isMinor?(value: T): boolean;
}

export interface Source {
  options: CmsOptions;
  links: Links;
  transport: Transport;
  cache: Cache<unknown>;
  catalogue: Catalogue;
}

const WATCHED_TTL_MS = 15 * MINUTE;
const UNWATCHED_TTL_MS = 30_000;

/** One page's view of the content. It keeps the page's deadline, and notes what the page was made from. */
export class Reader {
  readonly tags = new Set<string>();
  /** When the first of the page's ingredients turns stale. */
  freshUntil = Number.POSITIVE_INFINITY;
  /** A side part failed, and the page went on without it. */
  degraded = false;

  readonly source: Source;
  readonly #log: Log;
  readonly #background: boolean;
  readonly #deadline: number;

  constructor(source: Source, log: Log, background: boolean) {
    this.source = source;
    this.#log = log;
    this.#background = background;
    this.#deadline = Date.now() + source.options.timeoutMs;
    if (!source.catalogue.ready)
      this.#use({ value: undefined, tags: [tag.provisional], freshUntil: Date.now() + UNWATCHED_TTL_MS });
  }

  /** A visitor gets a stale copy at once while it refreshes. Background work waits for the new one. */
  async read<T>(query: Query<T>): Promise<T> {
    const held = this.source.cache.get(query.key) as Held<T> | undefined;
    if (held && held.freshUntil > Date.now()) return this.#use(held);
    const filling = this.source.cache.fill(query.key, () => this.#fetch(query), this.#background) as Promise<Held<T>>;
    if (!held) return this.#use(await this.inTime(filling));
    const refreshed = (this.#background ? this.inTime(filling) : filling).catch((error: unknown) => {
      this.#report(error, 'cms.stale', `Serving the last good copy of ${query.key}`);
      return held;
    });
    return this.#use(this.#background ? await refreshed : held);
  }

  /** For side parts, whose failure leaves the rest of the page standing. */
  async optional<T>(part: Promise<T>, fallback: T, message: string): Promise<T> {
    try {
      return await part;
    } catch (error) {
      if (!(error instanceof CmsError)) throw error;
      this.degraded = true;
      this.#report(error, 'page.degraded', message);
      return fallback;
    }
  }

  /** Gives up at the page's deadline, or sooner. The work goes on for whoever else needs it. */
  inTime<T>(work: Promise<T>, patienceMs = Number.POSITIVE_INFINITY): Promise<T> {
    return new Promise((resolve, reject) => {
      const waitMs = Math.min(patienceMs, this.#deadline - Date.now());
      const timer = setTimeout(
        () => reject(new CmsError('timeout', 'The page could wait no longer')),
        Math.max(waitMs, 0),
      );
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  async #fetch<T>(query: Query<T>): Promise<Filled<T>> {
    const { transport, links, options, catalogue } = this.source;
    const provisional = query.ttlMs === undefined && !catalogue.ready;
    const call = transport.caller(query.lane ?? (this.#background ? 'background' : 'visitor'), this.#log);
    const onItem = catalogue.meet.bind(catalogue);
    const value = await query.fetch(call, { links, log: this.#log, cdn: options.pictureCdn, onItem });
    return {
      value,
      freshUntil: Date.now() + (query.ttlMs ?? (provisional ? UNWATCHED_TTL_MS : WATCHED_TTL_MS)),
      tags: [...(query.tags?.(value) ?? []), ...(provisional ? [tag.provisional] : [])],
      // Strings in memory take up to two bytes a character.
      bytes: 2 * (JSON.stringify(value)?.length ?? 0),
      pool: query.isMinor?.(value) ? 'minor' : 'main',
    };
  }

  #use<T>({ value, tags, freshUntil }: Held<T>): T {
    for (const name of tags) this.tags.add(name);
    this.freshUntil = Math.min(this.freshUntil, freshUntil);
    return value;
  }

  #report(error: unknown, event: string, message: string): void {
    // A paused route's failures were logged when they happened; repeating them for each visitor would flood the log.
    this.#log[failedWith(error, 'backing-off') ? 'debug' : 'warn']({ event, reason: messageOf(error) }, message);
  }
}
