import { once } from 'node:events';
import { Writable } from 'node:stream';
import type { ReactNode } from 'react';
// This build of React's renderer streams strings. The one for Node encodes each by itself, which is a fifth of a render.
// It needs Bun only for form actions, and the site has none.
import { renderToPipeableStream, renderToStaticMarkup } from 'react-dom/server.bun';
import { LANGUAGE_TAGS, type Locale } from '../../content/locales.ts';
import { App } from '../../pages/App.tsx';
import { Fallback } from '../../pages/error/Fallback.tsx';
import type { Page } from '../../pages/page.ts';
import { loadScreen } from '../../pages/screens.tsx';
import type { DocumentFrame } from './document.ts';

/** Gathers the stream's thousands of pieces, without the bookkeeping that a stream keeps for each. */
class Collector extends Writable {
  #text = '';

  override write(piece: string): boolean {
    this.#text += piece;
    return true;
  }

  /** A timer of React's holds on to the collector, and would keep the text from being collected young. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

async function markupOf(element: ReactNode): Promise<string> {
  const collector = new Collector();
  const stream = renderToPipeableStream(element, {
    onShellReady: () => stream.pipe(collector),
    onError: (error) => void collector.destroy(error as Error),
  });
  await once(collector, 'finish');
  return collector.take();
}

/** No page suspends, so React streams all of it in one go. Gathered, it is encoded, compressed and written once. */
export async function renderPage(page: Page, frame: DocumentFrame): Promise<Buffer> {
  await loadScreen(page.data);
  return Buffer.from(frame.opening(page) + (await markupOf(<App page={page} />)) + frame.closing(page));
}

/** For when the error page itself fails. It needs no data and no assets. */
export function renderFallback(locale: Locale): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>500</title>';
  return `<!doctype html><html lang="${LANGUAGE_TAGS[locale]}">${head}${renderToStaticMarkup(<Fallback locale={locale} />)}</html>`;
}
