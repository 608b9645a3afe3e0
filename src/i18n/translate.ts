import { createFormatters, DEFAULT_INTL_CONFIG, formatMessage } from '@formatjs/intl';
import { LANGUAGE_TAGS, type Locale, type PerLocale, perLocale } from '../content/locales.ts';
import en from './en.json';
import zh from './zh.json';

export type MessageKey = keyof typeof en | keyof typeof zh;
export type Translate = (key: MessageKey, values?: Record<string, string | number>) => string;

// The annotation makes a key that either language lacks a compile error.
const MESSAGES: PerLocale<Record<MessageKey, string>> = { en, zh };

function createTranslate(locale: Locale): Translate {
  const messages = { ...MESSAGES.zh, ...MESSAGES[locale] };
  const config = { ...DEFAULT_INTL_CONFIG, locale: LANGUAGE_TAGS[locale], messages };
  // `createIntl` would bring every other kind of formatting into the browser's bundle.
  const formatters = createFormatters();
  return (id, values) => String(formatMessage(config, formatters, { id }, values));
}

export const translators: PerLocale<Translate> = perLocale(createTranslate);
