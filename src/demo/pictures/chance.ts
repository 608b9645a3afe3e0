import { cycle } from '../cycle.ts';

/** A number from 0 to 1 that depends on nothing but the whole numbers given, so any part of a picture can be redrawn. */
export function noise(seed: number, a: number, b = 0, c = 0): number {
  let hash = Math.imul(seed, 0x9e3779b1) ^ Math.imul(a, 0x85ebca77);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ Math.imul(b, 0xc2b2ae3d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39) ^ Math.imul(c, 0x27d4eb2f);
  hash = Math.imul(hash ^ (hash >>> 16), 0x45d9f3b);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

export interface Chance {
  between(low: number, high: number): number;
  pick<T>(choices: readonly T[]): T;
}

export function createChance(seed: number): Chance {
  let draws = 0;
  const next = () => noise(seed, draws++, -1, -1);
  return {
    between: (low, high) => low + next() * (high - low),
    pick: (choices) => cycle(choices, Math.floor(next() * choices.length)),
  };
}
