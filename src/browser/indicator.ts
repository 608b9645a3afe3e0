import { MIN_LOADING_MS } from '../ui/interactive/timing.ts';
import './indicator.css';

/** A quicker answer feels instant, and needs no indicator. */
const SHOW_AFTER_MS = 100;
const FAILURE_MS = 2000;

export interface Indicator {
  start(): void;
  finish(): void;
  fail(): void;
}

/** The line along the top of the window. */
export function createIndicator(): Indicator {
  const line = document.createElement('div');
  line.className = 'loading-indicator';
  document.body.append(line);
  let timer = 0;
  let changedAt = 0;

  function set(state: 'idle' | 'loading' | 'failed', after = 0) {
    clearTimeout(timer);
    if (after > 0) {
      timer = window.setTimeout(() => set(state), after);
    } else if (line.dataset.state !== state) {
      line.dataset.state = state;
      changedAt = performance.now();
    }
  }

  set('idle');
  return {
    start: () => set('loading', line.dataset.state === 'idle' ? SHOW_AFTER_MS : 0),
    finish: () => set('idle', changedAt + MIN_LOADING_MS - performance.now()),
    fail() {
      set('failed');
      set('idle', FAILURE_MS);
    },
  };
}
