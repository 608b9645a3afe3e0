import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createLanes } from './lanes.ts';

function track(concurrency) {
  const schedule = createLanes(concurrency);
  const started = [];
  const finishers = [];
  const add = (lane, count = 1) =>
    Array.from({ length: count }, () =>
      schedule(lane, () => {
        started.push(lane);
        return new Promise((resolve) => finishers.push(resolve));
      }),
    );
  return { add, started, finishOne: () => finishers.shift()() };
}

it('gives each lane but the visitors’ only a few places', async () => {
  const { add, started } = track(12);
  for (const lane of ['search', 'guess', 'background', 'visitor', 'catalogue']) add(lane, 10);
  await setImmediate();
  const count = (lane) => started.filter((name) => name === lane).length;
  expect(['search', 'guess', 'background', 'visitor', 'catalogue'].map(count)).toEqual([3, 2, 2, 5, 2]);
});

it('runs a visitor’s call before background calls that waited longer', async () => {
  const { add, started, finishOne } = track(2);
  add('visitor', 2);
  add('background', 2);
  add('visitor');
  finishOne();
  await setImmediate();
  expect(started).toEqual(['visitor', 'visitor', 'visitor']);
});

it('refuses at once beyond the queue’s bound', async () => {
  const { add } = track(12);
  add('visitor', 212);
  await expect(add('visitor')[0]).rejects.toMatchObject({ failure: 'busy' });
});
