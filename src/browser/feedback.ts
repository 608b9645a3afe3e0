/** How the visitor learns what is going on: the loading line, the fade between pages, and messages. */
import { MIN_LOADING_MS, pause, prefersReducedMotion } from '../ui/interactive/timing.ts';
import type { Status } from './navigation.ts';
import './feedback.css';

/** A quicker answer feels instant, and needs no indicator. */
const SHOW_AFTER_MS = 100;
const FAILURE_MS = 2000;
const MESSAGE_MS = 5000;
/** As in feedback.css. */
const LEAVE_MS = 50;

function append(className: string): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement('div'), { className }));
}

/** The line along the top of the window. */
export function createIndicator(): (status: Status) => void {
  const { dataset } = append('loading-indicator');
  let timer = 0;
  let changedAt = 0;

  function set(state: Status, after = 0) {
    clearTimeout(timer);
    if (after > 0) {
      timer = window.setTimeout(() => set(state), after);
    } else if (dataset.state !== state || state === 'failed') {
      dataset.state = state;
      changedAt = performance.now();
      if (state === 'failed') set('idle', FAILURE_MS);
    }
  }

  set('idle');
  return (status) => {
    if (status === 'idle') set(status, changedAt + MIN_LOADING_MS - performance.now());
    else if (status === 'loading') set(status, dataset.state === 'idle' ? SHOW_AFTER_MS : 0);
    else set(status);
  };
}

/** The out-in transition named `page`: the content fades out, and whatever is there by then fades in. */
export async function fadeOut(): Promise<void> {
  if (prefersReducedMotion()) return;
  const { dataset } = document.documentElement;
  dataset.transition = 'page-leave';
  await pause(LEAVE_MS);
  dataset.transition = 'page-enter';
}

/** Returns a function that says a text for a few seconds. Screen readers watch only regions that were made early. */
export function createLiveRegion(id: string, className: string): (text: string) => void {
  const region = Object.assign(append(className), { id });
  region.setAttribute('aria-live', 'polite');
  region.setAttribute('aria-atomic', 'true');
  let timer = 0;
  return (text) => {
    clearTimeout(timer);
    region.textContent = text;
    timer = window.setTimeout(() => region.replaceChildren(), MESSAGE_MS);
  };
}
