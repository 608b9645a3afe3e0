import { expect, it } from 'vitest';
import { lateGrowth, median, percentile, sample, spread } from './figures.ts';

it('takes percentiles by rank, in numeric order', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(values, percent))).toEqual([100, 198, 200]);
  expect(median([9, 100, 20])).toBe(20);
  expect(median([])).toBeNaN();
});

it('tells a series that levels off from one that keeps climbing', () => {
  expect(lateGrowth([100, 200, 290, 300, 300, 310, 300, 305])).toBe(0);
  expect(lateGrowth([100, 120, 140, 160, 180, 200, 220, 240])).toBeCloseTo(0.222);
});

it('spreads each list over the whole length', () => {
  expect(spread([[...'abcdef'], [...'XY'], []]).join('')).toBe('abXcdeYf');
});

it('samples a list at even steps', () => {
  expect(sample([...'abcdefghij'], 3).join('')).toBe('aeh');
  expect(sample([...'abc'], 5).join('')).toBe('abc');
});
