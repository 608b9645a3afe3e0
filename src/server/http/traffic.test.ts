import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Traffic } from './traffic.ts';

const first = (traffic) => Promise.race([traffic.lull().then(() => 'lull'), setTimeout(20, 'timer')]);

it('holds background work back while a visitor waits, but not for ever', async () => {
  const traffic = new Traffic();
  traffic.note(new EventEmitter());
  expect(await first(traffic)).toBe('timer');
  await expect(traffic.lull()).resolves.toBeUndefined();
});
