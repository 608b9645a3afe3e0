import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Content } from '../../content/content.ts';
import { type Copy, EMPTY_COPY } from '../../content/copy.ts';
import type { Subscriber, SyncStatus } from './updater.ts';

/** The content that this process serves now. */
export class Current implements Subscriber {
  content = new Content(EMPTY_COPY);
  ready = false;
  status: SyncStatus = { cms: 'unknown', problems: [], calls: { succeeded: 0, failed: 0, seconds: 0 }, cachedBytes: 0 };
  readonly #events = new EventEmitter().setMaxListeners(0);
  #latest?: Content;

  async publish(copy: Copy): Promise<void> {
    const content = new Content(copy);
    this.#latest = content;
    // Visitors are answered between the steps, from the content before.
    for (const _step of content.indexing()) await setImmediate();
    if (content !== this.#latest) return;
    this.content = content;
    this.ready = true;
    this.#events.emit('ready');
  }

  report(status: SyncStatus): void {
    this.status = status;
  }

  /** Resolves when there is content, or after this long without. */
  async waitUntilReady(ms: number): Promise<void> {
    // The only rejection is the deadline's, which the caller sees in `ready`.
    if (!this.ready) await Promise.allSettled([once(this.#events, 'ready', { signal: AbortSignal.timeout(ms) })]);
  }
}
