const FAILURES_BEFORE_PAUSE = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;

/** Pauses calls to a failing route. Routes are judged apart, so that a broken menu cannot block the works. */
export class Backoff {
  readonly #routes = new Map<string, { failures: number; pauseMs: number; pausedUntil: number }>();

  isPaused(route: string): boolean {
    return Date.now() < (this.#routes.get(route)?.pausedUntil ?? 0);
  }

  /** After a pause, one call goes through as a probe and the next, longer pause begins. */
  admit(route: string): boolean {
    if (this.isPaused(route)) return false;
    const state = this.#routes.get(route);
    if (state && state.failures >= FAILURES_BEFORE_PAUSE) {
      state.pauseMs = Math.min(state.pauseMs * 2, LONGEST_PAUSE_MS);
      state.pausedUntil = Date.now() + state.pauseMs;
    }
    return true;
  }

  succeeded(route: string): void {
    this.#routes.delete(route);
  }

  failed(route: string): void {
    const state = this.#routes.get(route) ?? { failures: 0, pauseMs: FIRST_PAUSE_MS, pausedUntil: 0 };
    this.#routes.set(route, state);
    if (++state.failures >= FAILURES_BEFORE_PAUSE) state.pausedUntil = Date.now() + state.pauseMs;
  }
}
