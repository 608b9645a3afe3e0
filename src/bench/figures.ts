/** The nearest-rank percentile, so always a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** How much the last quarter of a series lies above the quarter before it: 0.05 is 5%. */
export function lateGrowth(series: readonly number[]): number {
  const quarter = Math.max(1, Math.floor(series.length / 4));
  return median(series.slice(-quarter)) / median(series.slice(-2 * quarter, -quarter)) - 1;
}

/** One list in which each of the given lists is spread evenly from start to end. */
export function spread<T>(lists: readonly T[][]): T[] {
  return lists
    .flatMap((list) => list.map((value, index) => ({ value, at: (index + 0.5) / list.length })))
    .sort((a, b) => a.at - b.at)
    .map(({ value }) => value);
}

/** At most `count` values, at even steps through the list. */
export function sample<T>(list: readonly T[], count: number): T[] {
  return list.filter((_, index) => (index * count) % list.length < count);
}
