import type { ServerResponse } from 'node:http';
import { setImmediate, setTimeout } from 'node:timers/promises';

/** Long enough to bridge the gap between a page and the requests for its pictures. */
const QUIET_MS = 300;
const LOOK_EVERY_MS = 50;
const LONGEST_WAIT_MS = 500;

/** Knows whether visitors are waiting for work, so that background work can leave them the processor. */
export class Traffic {
  #open = 0;
  #lastEnd = Number.NEGATIVE_INFINITY;

  note(response: ServerResponse): void {
    this.#open++;
    response.once('close', () => {
      this.#open--;
      this.#lastEnd = performance.now();
    });
  }

  /** Resolves at the next quiet moment. On a site that is never quiet, background work goes on slowly. */
  async lull(): Promise<void> {
    await setImmediate();
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    const isBusy = () => this.#open > 0 || performance.now() - this.#lastEnd < QUIET_MS;
    while (isBusy() && performance.now() < giveUpAt) await setTimeout(LOOK_EVERY_MS);
  }
}
