/** Dates stay the strings that the service wrote, so that no time zone can shift them. */
import type { Summary } from './model.ts';

export type ExhibitionStatus = 'on-view' | 'upcoming' | 'past';

interface Period {
  startDate: string;
  endDate: string;
}

/** `2024-03-01 02:00:00` becomes `2024/03/01`. */
export function formatDay(date: string): string {
  return date.slice(0, 10).replaceAll('-', '/');
}

export function dateRange({ startDate, endDate }: Period): string {
  if (!startDate) return '';
  return endDate ? `${formatDay(startDate)}-${formatDay(endDate)}` : formatDay(startDate);
}

/** An exhibition with no last day counts as lasting one day. */
export function exhibitionStatus({ startDate, endDate }: Period, today: string): ExhibitionStatus {
  if (!startDate) return 'past';
  if (today < startDate) return 'upcoming';
  return today <= (endDate || startDate) ? 'on-view' : 'past';
}

/** Returns a function that gives the current day in the time zone, as `2024-03-01`. */
export function calendarOf(timeZone: string): () => string {
  const format = new Intl.DateTimeFormat('en-CA', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  return () => format.format(Date.now());
}

/** The day that places an item in time: an exhibition's opening, or else the post's date. */
export function dateOf(item: { startDate: string; date: string }): string {
  return item.startDate || item.date;
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function oldestFirst(a: Summary, b: Summary): number {
  return compareText(dateOf(a), dateOf(b)) || a.id - b.id;
}

/** On view, then upcoming with the nearest first, then past with the latest first. */
export function inVisitingOrder(exhibitions: Summary[], today: string): Summary[] {
  const sorted = exhibitions.toSorted(oldestFirst);
  const having = (status: ExhibitionStatus) => sorted.filter((item) => exhibitionStatus(item, today) === status);
  return [...having('on-view').reverse(), ...having('upcoming'), ...having('past').reverse()];
}

/** A local time with its zone's offset, `2024-03-01T02:00:00+08:00`, for formats that need an instant. */
export function isoTime(date: string, timeZone: string): string {
  const local = date.replace(' ', 'T');
  const zoned = new Date(`${local}Z`).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  return local + (/[+-]\d\d:\d\d/.exec(zoned)?.[0] ?? 'Z');
}
