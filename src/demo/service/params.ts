/** Query parameters, read and refused as WordPress does. Unknown ones are ignored. */
import { isLocale, type Locale } from '../../content/locales.ts';
import { type Answer, type Call, RestError } from './call.ts';

function invalid(name: string, code: string, complaint: string): RestError {
  const message = `${name} ${complaint}`;
  return new RestError(400, 'rest_invalid_param', `Invalid parameter(s): ${name}`, {
    params: { [name]: message },
    details: { [name]: { code, message, data: null } },
  });
}

/** `a=1,2`, `a[]=1&a[]=2` and `a[0]=1` are all lists. */
export function list(query: URLSearchParams, name: string): string[] {
  const bracketed = [...query].filter(([key]) => key.startsWith(`${name}[`)).map(([, value]) => value);
  const values = bracketed.length > 0 ? bracketed : (query.getAll(name).at(-1) ?? '').split(/[\s,]+/);
  return values.filter((value) => value !== '');
}

export function ids(query: URLSearchParams, name: string, code = 'rest_invalid_type'): number[] {
  const values = list(query, name).map(Number);
  if (!values.every(Number.isInteger)) throw invalid(name, code, 'is not a list of integers.');
  return [...new Set(values)];
}

export function termIds(query: URLSearchParams, taxonomy: string): number[] {
  if (query.get(taxonomy) === '') throw invalid(taxonomy, 'rest_one_of_multiple_matches', 'matches several formats.');
  return ids(query, taxonomy, 'rest_no_matching_schema');
}

export function oneOf<T extends string>(name: string, value: string, allowed: readonly T[]): T {
  const found = allowed.find((candidate) => candidate === value);
  if (found === undefined) throw invalid(name, 'rest_not_in_enum', `is not one of ${allowed.join(', ')}.`);
  return found;
}

/** The first allowed value is the default. */
export function choice<T extends string>(query: URLSearchParams, name: string, allowed: readonly [T, ...T[]]): T {
  return oneOf(name, query.get(name) ?? allowed[0], allowed);
}

function count(query: URLSearchParams, name: string, fallback: number, most = Number.POSITIVE_INFINITY): number {
  const text = query.get(name) ?? String(fallback);
  if (!/^-?\d+$/.test(text)) throw invalid(name, 'rest_invalid_type', 'is not of type integer.');
  const value = Number(text);
  if (value < 1 || value > most) throw invalid(name, 'rest_out_of_bounds', 'is out of bounds.');
  return value;
}

export function time(query: URLSearchParams, name: string): string | undefined {
  const value = query.get(name);
  if (value === null) return undefined;
  if (!/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/.test(value)) throw invalid(name, 'rest_invalid_date', 'is not a date.');
  return value.slice(0, 19).replace(' ', 'T');
}

/** The language that a call limits posts to. An unknown one limits nothing. */
export function postLanguage({ query, polylang }: Call): Locale | undefined {
  const lang = query.get('lang');
  return polylang === 'pro' && isLocale(lang) ? lang : undefined;
}

/** Posts, terms and search each answer a page past the end in their own way. */
type PastTheEnd = 'refuse' | 'empty' | 'forget-total';

export function paged<T>(call: Call, all: readonly T[], pastTheEnd: PastTheEnd, show: (one: T) => unknown): Answer {
  const page = count(call.query, 'page', 1);
  const size = count(call.query, 'per_page', 10, 100);
  const shown = all.slice((page - 1) * size, page * size);
  if (shown.length === 0 && all.length > 0 && pastTheEnd === 'refuse') {
    throw new RestError(400, 'rest_post_invalid_page_number', 'There are not that many pages.');
  }
  const total = shown.length === 0 && pastTheEnd === 'forget-total' ? 0 : all.length;
  const headers = { 'x-wp-total': String(total), 'x-wp-totalpages': String(Math.ceil(total / size)) };
  return { status: 200, headers, body: shown.map(show) };
}
