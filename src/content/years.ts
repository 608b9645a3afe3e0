/** The one rule for an item's years, which lists, counts, the chronology and citations all follow. */
import type { Item, Term } from './model.ts';

const ascending = (years: number[]) => [...new Set(years)].sort();

/** A decade, as in `1990s` or `1990年代`, is no year. */
function yearsIn(text: string): number[] {
  return (text.normalize('NFKC').match(/(?<!\d)[12]\d{3}(?!\d|s|年代)/g) ?? []).map(Number);
}

/** Thousands of items share each term. */
const yearsByTerm = new WeakMap<Term, number[]>();

function yearsNamed(term: Term): number[] {
  const years = yearsByTerm.get(term) ?? ascending(yearsIn(term.label));
  yearsByTerm.set(term, years);
  return years;
}

/** The year that a term stands for, unless it names several, none, or one roughly. */
export function yearOfTerm(term: Term): number | undefined {
  const years = yearsNamed(term);
  return years.length === 1 && !isApproximate(term) ? years[0] : undefined;
}

/** `c. 1990`, `ca 1990`, `约1990年` or `1990?`. */
export function isApproximate({ label }: Term): boolean {
  return /\b(c|ca|circa|about)\.? ?\d|[约約?？]|前[后後]|左右/i.test(label);
}

function yearsRun({ startDate, endDate }: Item): number[] {
  const [first, last] = [Number.parseInt(startDate, 10), Number.parseInt(endDate || startDate, 10)];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Ascending, and empty when it is undated. Only news and articles are dated by their posting. */
export function yearsOf(item: Item, yearTerms: Term[]): number[] {
  if (item.kind === 'news' || item.kind === 'article') return [Number.parseInt(item.date, 10)];
  if (item.startDate) return yearsRun(item);
  const published = item.published ? yearsIn(item.published) : [];
  if (published.length > 0) return ascending(published);
  return yearTerms.length === 1 ? yearsNamed(yearTerms[0] as Term) : ascending(yearTerms.flatMap(yearsNamed));
}

/** `2019`, or `2019–2020`. */
export function formatYears(years: number[]): string {
  return years.length > 1 ? `${years[0]}–${years.at(-1)}` : years.join();
}

export function decadeOf(year: number): string {
  return String(year - (year % 10));
}
