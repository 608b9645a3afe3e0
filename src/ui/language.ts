import { LANGUAGE_TAGS, type Locale } from '../content/locales.ts';

/** The `lang` attribute of a text that may be in another language than its page. */
export function langOf(locale: Locale | undefined): string | undefined {
  return locale && LANGUAGE_TAGS[locale];
}
