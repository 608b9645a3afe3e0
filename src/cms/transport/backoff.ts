import { LRUCache } from 'lru-cache';

const FAILURES_BEFORE_PAUSE = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;

/** Pauses calls to whatever keeps failing: a whole route, or one address. Each is judged apart. */
export class Backoff {
  readonly #failing = new LRUCache<string, { failures: number; pauseMs: number; pausedUntil: number }>({ max: 1000 });

  isPaused(target: string): boolean {
    return Date.now() < (this.#failing.get(target)?.pausedUntil ?? 0);
  }

  /** After a pause, one call goes through as a probe and the next, longer pause begins. */
  admit(target: string): boolean {
    if (this.isPaused(target)) return false;
    const state = this.#failing.get(target);
    if (state && state.failures >= FAILURES_BEFORE_PAUSE) {
      state.pauseMs = Math.min(state.pauseMs * 2, LONGEST_PAUSE_MS);
      state.pausedUntil = Date.now() + state.pauseMs;
    }
    return true;
  }

  succeeded(target: string): void {
    this.#failing.delete(target);
  }

  /** Says whether this is the first failure since the last success. */
  failed(target: string): boolean {
    const state = this.#failing.get(target) ?? { failures: 0, pauseMs: FIRST_PAUSE_MS, pausedUntil: 0 };
    this.#failing.set(target, state);
    if (++state.failures >= FAILURES_BEFORE_PAUSE) state.pausedUntil = Date.now() + state.pauseMs;
    return state.failures === 1;
  }
}
