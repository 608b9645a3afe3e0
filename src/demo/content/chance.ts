import { cycle } from '../cycle.ts';

/** A number that looks random but depends only on the text (FNV-1a, with the high bits folded in). */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return ((hash ^ (hash >>> 15)) >>> 0) % 1_000_003;
}

export function pick<T>(choices: readonly T[], key: string): T {
  return cycle(choices, seedOf(key));
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
