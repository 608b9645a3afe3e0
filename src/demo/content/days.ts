const DAY_MS = 86_400_000;

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function yearOf(day: string): string {
  return day.slice(0, 4);
}

/** The day itself, or yesterday on a machine whose clock has not reached it. */
export function inThePast(day: string, today: string): string {
  return day < today ? day : addDays(today, -1);
}

/** A number counts days from today. */
export function dayOf(when: string | number, today: string): string {
  return typeof when === 'number' ? addDays(today, when) : inThePast(when, today);
}
