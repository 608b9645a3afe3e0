export const PAGE_SIZE = 10;

export interface Slice<T> {
  items: T[];
  total: number;
  pages: number;
}

export function sliceOf<T>(all: T[], page: number, size = PAGE_SIZE): Slice<T> {
  return { items: all.slice((page - 1) * size, page * size), total: all.length, pages: Math.ceil(all.length / size) };
}

export function chunksOf<T>(all: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) => sliceOf(all, index + 1, size).items);
}

export function uniqueBy<T>(all: T[], keyOf: (value: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return all.filter((value) => !seen.has(keyOf(value)) && seen.add(keyOf(value)));
}
