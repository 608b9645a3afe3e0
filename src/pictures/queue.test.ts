import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createSharing, Queue } from './queue.ts';

const staying = new AbortController().signal;

it('admits work by its weight and in order, passing over those who have left', async () => {
  const [queue, leaving, inside] = [new Queue(10), new AbortController(), new Map()];
  const enter = (name, weight, signal = staying) => queue.enter(weight, signal).then((end) => inside.set(name, end));
  const [, , gone] = [enter('a', 6), enter('b', 6), enter('c', 9, leaving.signal), enter('d', 1)];
  await setImmediate();
  expect([...inside.keys()]).toEqual(['a']);
  leaving.abort();
  await expect(gone).rejects.toThrow();
  inside.get('a')();
  inside.get('a')();
  enter('e', 4);
  await setImmediate();
  expect([...inside.keys()]).toEqual(['a', 'b', 'd']);
});

it('stops shared work when its last caller leaves, and starts it again for a late one', async () => {
  const [share, runs] = [createSharing(), []];
  const work = (signal) => new Promise((resolve, reject) => runs.push({ signal, resolve, reject }));
  const visits = [new AbortController(), new AbortController()];
  const early = Promise.allSettled(visits.map(({ signal }) => share('key', signal, work)));
  const stopped = visits.map((visit) => visit.abort() ?? runs[0].signal.aborted);
  expect(stopped).toEqual([false, true]);
  const late = share('key', staying, work);
  runs[0].reject(new Error('Stopped'));
  await early;
  await setImmediate();
  runs[1].resolve('made');
  expect([await late, runs.length]).toEqual(['made', 2]);
});
