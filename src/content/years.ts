/** The one rule for an item's years, which lists, counts, the chronology and citations all follow. */
import type { Item, Term } from './model.ts';

/** A decade, as in `1990s` or `1990年代`, is no year. */
function yearsIn(text: string): number[] {
  return (text.normalize('NFKC').match(/(?<!\d)[12]\d{3}(?!\d|s|年代)/g) ?? []).map(Number);
}

/** The year that a term stands for, unless it names several or none. */
export function yearOfTerm({ label }: Term): number | undefined {
  const years = yearsIn(label);
  return years.length === 1 ? years[0] : undefined;
}

function yearsRun({ startDate, endDate }: Item): number[] {
  const [first, last] = [Number.parseInt(startDate, 10), Number.parseInt(endDate || startDate, 10)];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Ascending, and empty when it is undated. Only news and articles are dated by their posting. */
export function yearsOf(item: Item, yearTerms: Term[]): number[] {
  if (item.kind === 'news' || item.kind === 'article') return [Number.parseInt(item.date, 10)];
  if (item.startDate) return yearsRun(item);
  const published = yearsIn(item.published);
  const years = published.length > 0 ? published : yearTerms.flatMap(({ label }) => yearsIn(label));
  return [...new Set(years)].sort();
}

/** `2019`, or `2019–2020`. */
export function formatYears(years: number[]): string {
  return years.length > 1 ? `${years[0]}–${years.at(-1)}` : years.join();
}

export function decadeOf(year: number): string {
  return String(year - (year % 10));
}
