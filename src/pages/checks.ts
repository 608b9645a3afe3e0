import { type Locale, localeOfPrefix } from '../content/locales.ts';
import { localePath, type QueryValues, withQuery } from '../content/paths.ts';
import type { MessageKey } from '../i18n/translate.ts';
import type { LoadContext, SiteConfig } from './loader.ts';

/** A request on its way to a loader. Checks fill it in, or stop it. */
export interface Visit extends Pick<LoadContext, 'locale' | 'params' | 'query'> {
  /** The path of the page that answers, decoded. */
  segments: string[];
  /** The language came from `Accept-Language`, so shared caches must not keep the answer. */
  negotiated: boolean;
}

export type Stop = { redirect: string; status: 301 | 302 } | { status: number; message: MessageKey };

type Check = (visit: Visit, context: { config: SiteConfig; preferredLocale: () => Locale }) => Stop | undefined;

export function worksHref({ works }: SiteConfig, locale: Locale, query: QueryValues = {}): string {
  return withQuery(localePath(locale, 'works', works.slug), { ...query, id: works.id });
}

const CHECKS: Record<string, Check> = {
  language(visit) {
    const lang = localeOfPrefix(visit.params.lang);
    if (!lang) return { status: 404, message: 'error.unknown-language' };
    visit.locale = visit.segments[0] = lang;
    return undefined;
  },
  'accept-language'(visit, { preferredLocale }) {
    visit.locale = preferredLocale();
    visit.segments.unshift(visit.locale);
    visit.negotiated = true;
    return undefined;
  },
  'works-redirect': ({ locale, query }, { config }) => ({ redirect: worksHref(config, locale, query), status: 302 }),
};

export class UnknownCheckError extends Error {}

export function checkNamed(name: string): Check {
  const check = CHECKS[name];
  if (!check) throw new UnknownCheckError(`Unknown middleware ${name}`);
  return check;
}
