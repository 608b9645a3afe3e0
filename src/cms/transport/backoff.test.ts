import { expect, it } from 'vitest';
import { skipAhead } from '../../e2e/support/clock.ts';
import { Backoff } from './backoff.ts';

it('pauses a route after three failures, probes it one call at a time, and forgives it on success', () => {
  const backoff = new Backoff();
  backoff.failed('menu');
  backoff.failed('menu');
  expect(backoff.admit('menu')).toBe(true);
  backoff.failed('menu');
  expect([backoff.admit('menu'), backoff.admit('works')]).toEqual([false, true]);

  for (let round = 0; round < 20; round++) {
    skipAhead(10_001);
    expect([backoff.admit('menu'), backoff.admit('menu')]).toEqual([true, false]);
    backoff.failed('menu');
  }
  skipAhead(5000);
  expect(backoff.admit('menu')).toBe(false);
  backoff.succeeded('menu');
  expect([backoff.admit('menu'), backoff.admit('menu')]).toEqual([true, true]);
});
