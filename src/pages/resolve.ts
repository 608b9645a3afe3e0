import { withoutControls } from '../cms/parse/text.ts';
import { type Locale, localeOfPrefix } from '../content/locales.ts';
import { decodeSegment, MAX_SEARCH_LENGTH, withQuery } from '../content/paths.ts';
import { translators } from '../i18n/translate.ts';
import { checkNamed, type Stop, UnknownCheckError, type Visit } from './checks.ts';
import { errorLoader } from './error/load.ts';
import type { Loader, SiteConfig } from './loader.ts';
import type { Route } from './routes.ts';

/** A page, error pages included. Requests with the same address get the same page. */
export interface Target extends Omit<Visit, 'segments'> {
  address: string;
  page: number;
  /** Why the request was turned away before any content was looked for. */
  refusal?: string;
  load: Loader;
}

export type Resolution = Target | Extract<Stop, { redirect: string }>;
export type Resolve = (url: string, preferredLocale: () => Locale) => Resolution;

const pathOf = (segments: string[]) => `/${segments.map(encodeURIComponent).join('/')}`;

/** Undefined for broken escapes and control characters. */
function readSegment(given: string): string | undefined {
  const segment = decodeSegment(given);
  return segment !== undefined && /[\p{Cc}\p{Cs}]/u.test(segment) ? undefined : segment;
}

function matchSegments(pattern: string[], segments: string[]): Visit['params'] | undefined {
  if (pattern.length !== segments.length) return undefined;
  const params: Visit['params'] = {};
  for (const [index, part] of pattern.entries()) {
    const segment = segments[index] ?? '';
    if (part.startsWith(':') && !/^\.{0,2}$/.test(segment)) params[part.slice(1)] = segment;
    else if (part !== segment) return undefined;
  }
  return params;
}

/** Of a repeated parameter, the first counts. */
function knownParameters(route: Route, search: string): Visit['query'] {
  const query: Visit['query'] = {};
  if (!search || !route.query) return query;
  const given = new URLSearchParams(search);
  for (const name of route.query) {
    const value = withoutControls(given.get(name) ?? '')
      .replace(/\s+/g, ' ')
      .trim();
    if (value) query[name] = name === 'q' ? value : value.toLowerCase();
  }
  return query;
}

function checkParameters({ page, q = '' }: Visit['query']): Stop | undefined {
  if (page !== undefined && !/^[1-9]\d{0,5}$/.test(page)) return { status: 400, message: 'error.bad-request' };
  if (Array.from(q).length > MAX_SEARCH_LENGTH) return { status: 400, message: 'error.search-too-long' };
  return undefined;
}

/** Finds what an address stands for, without touching the content service. */
export function createResolver(routes: Route[], config: SiteConfig): Resolve {
  const table = routes.map((route) => ({ route, pattern: route.path.split('/').filter(Boolean) }));

  return (url, preferredLocale) => {
    const queryAt = url.includes('?') ? url.indexOf('?') : url.length;
    const [path, search] = [url.slice(0, queryAt), url.slice(queryAt + 1)];
    const given = path.replace(/\/$/, '').split('/').slice(1);
    const decoded = given.map(readSegment);
    const segments = decoded.map((segment = '') => segment.toLowerCase());
    const prefix = localeOfPrefix(segments[0]);

    const refuse = (status: number, message: (locale: Locale) => string): Target => {
      const locale = prefix ?? preferredLocale();
      const refusal = message(locale);
      // Without empty segments, so that the address can never read as another host's.
      const address = pathOf(segments.filter(Boolean));
      return {
        locale,
        address,
        params: {},
        query: {},
        page: 1,
        negotiated: !prefix,
        load: errorLoader(status, refusal),
        refusal,
      };
    };
    const halt = (stop: Stop) =>
      'redirect' in stop
        ? stop
        : refuse(stop.status, (locale) => translators[locale](stop.message, { limit: MAX_SEARCH_LENGTH }));

    if (!path.startsWith('/') || decoded.includes(undefined))
      return halt({ status: 400, message: 'error.bad-request' });

    for (const { route, pattern } of table) {
      const params = matchSegments(pattern, segments);
      if (!params) continue;
      const query = knownParameters(route, search);
      const visit: Visit = { locale: config.defaultLocale, segments: [...segments], params, query, negotiated: false };
      try {
        for (const name of route.checks) {
          const stop = checkNamed(name)(visit, { config, preferredLocale });
          if (stop) return halt(stop);
        }
      } catch (error) {
        if (error instanceof UnknownCheckError) return refuse(500, () => error.message);
        throw error;
      }
      const isMisspelt =
        (path.length > 1 && path.endsWith('/')) || (params.lang !== undefined && given[0] !== visit.locale);
      if (isMisspelt) {
        const kept = new URLSearchParams(search).toString();
        return { redirect: pathOf(visit.negotiated ? segments : visit.segments) + (kept && `?${kept}`), status: 301 };
      }
      const stop = checkParameters(query);
      if (stop) return halt(stop);
      const { locale, negotiated } = visit;
      const address = withQuery(pathOf(visit.segments), query);
      return { locale, params, query, negotiated, address, page: Number(query.page ?? 1), load: route.load };
    }
    return halt({ status: 404, message: prefix ? 'error.not-found' : 'error.unknown-language' });
  };
}
