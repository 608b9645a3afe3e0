import { otherLocale } from '../content/locales.ts';
import { localePath } from '../content/paths.ts';
import { translators } from '../i18n/translate.ts';
import type { Page } from '../pages/page.ts';

/** The error page for an address that gave no page, in the frame and language of the last one that did. */
export function errorPage(last: Page, address: string, online: boolean): Page {
  const message = translators[last.locale](online ? 'error.unreachable' : 'error.offline');
  const { description, keywords, version } = last.meta;
  return {
    ...last,
    address,
    switchHref: localePath(otherLocale(last.locale)),
    meta: {
      title: `${message} | ${last.site.title}`,
      description,
      keywords,
      version,
      alternates: {},
      indexed: false,
      type: 'website',
      structuredData: [],
    },
    data: { screen: 'error', status: 0, message },
  };
}

/** An error that may be gone at the next attempt, unlike a page that does not exist. */
export function isFailure({ data }: Page): boolean {
  return data.screen === 'error' && (data.status === 0 || data.status === 429 || data.status >= 500);
}
