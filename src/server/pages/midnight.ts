import { calendarOf } from '../../content/dates.ts';

const LOOK_EVERY_MS = 1000;

/** Keeps the day in a time zone. It looks at the clock, so a suspended machine or summer time cannot mislead it. */
export function keepDay(timeZone: string, onNewDay: () => void): { today(): string; stop(): void } {
  const currentDay = calendarOf(timeZone);
  let day = currentDay();
  const timer = setInterval(() => {
    if (day === currentDay()) return;
    day = currentDay();
    onNewDay();
  }, LOOK_EVERY_MS).unref();
  return { today: () => day, stop: () => clearInterval(timer) };
}
