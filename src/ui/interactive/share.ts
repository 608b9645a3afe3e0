import type { MessageKey } from '../../i18n/translate.ts';
import type { Device } from './browser-context.ts';
import { copyText } from './copy-text.ts';

/** These apps share a page only from their own menu. */
const APPS_WITH_MENU: Device['app'][] = ['wechat', 'weibo', 'qq'];

/** Shares in the best way that the device has. Resolves to what the visitor should be told, if anything. */
export async function share(title: string, url: string, app: Device['app']): Promise<MessageKey | undefined> {
  if (APPS_WITH_MENU.includes(app)) return 'toolbar.share-in-app';
  if (navigator.share) {
    try {
      await navigator.share({ title, url });
      return undefined;
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (cancelled) return undefined;
      console.debug('The share sheet did not open', error);
    }
  }
  return (await copyText(url)) ? 'toolbar.link-copied' : 'toolbar.copy-failed';
}
