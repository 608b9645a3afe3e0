import { pause, prefersReducedMotion } from '../ui/interactive/timing.ts';
import './transition.css';

/** As in transition.css. */
const LEAVE_MS = 80;

/** The out-in transition named `page`: the old content fades out, and only then does the new one fade in. */
export async function leavePage(): Promise<void> {
  if (prefersReducedMotion()) return;
  document.documentElement.dataset.transition = 'page-leave';
  await pause(LEAVE_MS);
}

export function enterPage(): void {
  const { dataset } = document.documentElement;
  if (dataset.transition) dataset.transition = 'page-enter';
}
