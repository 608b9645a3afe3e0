import type { Locale } from '../../content/locales.ts';
import type { MenuEntry } from '../../content/model.ts';
import { failedWith } from '../errors.ts';
import { parseMenu } from '../parse/menu.ts';
import { MINUTE, type Reader } from '../reader.ts';

/** Empty when the service has no such menu. */
export function readMenu(reader: Reader, locale: Locale): Promise<MenuEntry[]> {
  return reader.read({
    key: `menu ${locale}`,
    ttlMs: 5 * MINUTE,
    async fetch(call, context) {
      try {
        const { body } = await call(`/menus/v1/menus/${encodeURIComponent(reader.source.options.menus[locale])}`);
        return parseMenu(body, locale, context);
      } catch (error) {
        if (failedWith(error, 'no-route')) return [];
        throw error;
      }
    },
  });
}
