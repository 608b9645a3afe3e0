/** Query parameters, read and refused as WordPress does. Unknown ones are ignored. */
import { type Answer, type Call, RestError } from './call.ts';
import type { SortKey } from './store.ts';

function invalid(name: string, code: string, complaint: string): RestError {
  const message = `${name} ${complaint}`;
  return new RestError(400, 'rest_invalid_param', `Invalid parameter(s): ${name}`, {
    params: { [name]: message },
    details: { [name]: { code, message, data: null } },
  });
}

export function list(query: URLSearchParams, name: string): string[] {
  return (query.get(name) ?? '').split(',').filter((value) => value !== '');
}

/** The first allowed value is the default. */
export function choice<T extends string>(query: URLSearchParams, name: string, allowed: readonly [T, ...T[]]): T {
  const found = allowed.find((candidate) => candidate === (query.get(name) ?? allowed[0]));
  if (found === undefined) throw invalid(name, 'rest_not_in_enum', `is not one of ${allowed.join(', ')}.`);
  return found;
}

/** Posts or media, as `include`, `orderby` and `order` ask. */
export function ordered<T>(
  { query }: Call,
  ascending: (key: SortKey) => readonly T[],
  find: (id: number) => T | undefined,
): readonly T[] {
  const orderby = choice(query, 'orderby', ['date', 'id', 'include', 'modified']);
  const include = list(query, 'include').map(Number);
  if (include.length > 0) return include.flatMap((id) => find(id) ?? []);
  if (orderby === 'include') {
    throw new RestError(400, 'rest_orderby_include_missing_include', 'Ordering by include needs an include list.');
  }
  return choice(query, 'order', ['desc', 'asc']) === 'asc' ? ascending(orderby) : ascending(orderby).toReversed();
}

function count(query: URLSearchParams, name: string, fallback: number, most = Number.POSITIVE_INFINITY): number {
  const text = query.get(name) ?? String(fallback);
  if (!/^-?\d+$/.test(text)) throw invalid(name, 'rest_invalid_type', 'is not of type integer.');
  const value = Number(text);
  if (value < 1 || value > most) throw invalid(name, 'rest_out_of_bounds', 'is out of bounds.');
  return value;
}

/** Posts and terms each answer a page past the end in their own way. */
type PastTheEnd = 'refuse' | 'empty';

export function paged<T>(call: Call, all: readonly T[], pastTheEnd: PastTheEnd, show: (one: T) => unknown): Answer {
  const page = count(call.query, 'page', 1);
  const size = count(call.query, 'per_page', 10, 100);
  const shown = all.slice((page - 1) * size, page * size);
  if (shown.length === 0 && all.length > 0 && pastTheEnd === 'refuse') {
    throw new RestError(400, 'rest_post_invalid_page_number', 'There are not that many pages.');
  }
  const total = all.length;
  const headers = { 'x-wp-total': String(total), 'x-wp-totalpages': String(Math.ceil(total / size)) };
  return { status: 200, headers, body: shown.map(show) };
}
