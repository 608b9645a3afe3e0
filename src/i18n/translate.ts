import { createFormatters, DEFAULT_INTL_CONFIG, type Formatters, formatMessage } from '@formatjs/intl';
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
  const { getMessageFormat, ...others } = createFormatters();
  // FormatJS's own cache turns the whole message into a key at every call, which took 4% of a render.
  const formats = new Map<unknown, ReturnType<typeof getMessageFormat>>();
  const formatters: Formatters = {
    ...others,
    getMessageFormat(message, ...rest) {
      const format = formats.get(message) ?? getMessageFormat(message, ...rest);
      formats.set(message, format);
      return format;
    },
  };
  return (id, values) => String(formatMessage(config, formatters, { id }, values));
}

export const translators: PerLocale<Translate> = perLocale(createTranslate);
