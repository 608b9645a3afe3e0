import type { Params } from '../transport/query-string.ts';
import type { Call } from '../transport/transport.ts';

/** The most that WordPress gives in one call. */
export const MAX_PER_PAGE = 100;

const PAGES_AT_ONCE = 50;

/** Reads the first page of a list, then the others side by side. */
export async function everyPage<T>(
  call: Call,
  path: string,
  params: Params,
  parse: (body: unknown) => T[],
  maxPages = 1000,
): Promise<T[]> {
  const read = (page: number) => call(path, { ...params, perPage: MAX_PER_PAGE, page });
  const first = await read(1);
  const rows = parse(first.body);
  const last = Math.min(first.pages ?? 1, maxPages);
  for (let from = 2; from <= last; from += PAGES_AT_ONCE) {
    const pages = Array.from({ length: Math.min(PAGES_AT_ONCE, last - from + 1) }, (_, index) => from + index);
    for (const answer of await Promise.all(pages.map(read))) rows.push(...parse(answer.body));
  }
  return rows;
}
