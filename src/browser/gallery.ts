import type { Translate } from '../i18n/translate.ts';
import type { Indicator } from './indicator.ts';
import { reloadAtMostOnceAMinute } from './recovery.ts';

interface Options {
  indicator: Indicator;
  /** The open viewer has a history entry of its own, so that Back closes it and stays on the page. */
  addEntry(): void;
  dropEntry(): void;
}

/** Opens `data-zoom` links in the full-screen viewer, whose code is fetched on first use. */
export function createGallery({ indicator, addEntry, dropEntry }: Options) {
  let viewer: { close(): void } | undefined;

  function close() {
    const closing = viewer;
    viewer = undefined;
    closing?.close();
  }

  function onClosed() {
    if (viewer) dropEntry();
    viewer = undefined;
  }

  async function open(link: HTMLAnchorElement, t: Translate) {
    indicator.start();
    const code = await import('./viewer.ts').catch((error) => console.warn('The viewer could not be loaded', error));
    if (!code) {
      indicator.fail();
      // A deploy has probably replaced the file. If reloading did not help, the bare picture is the next best thing.
      if (!reloadAtMostOnceAMinute() && navigator.onLine) location.assign(link.href);
      return;
    }
    indicator.finish();
    if (viewer || !link.isConnected) return;
    viewer = code.openViewer(link, t, onClosed);
    addEntry();
  }

  addEventListener('popstate', close);
  return { open, close };
}
