import { Writable } from 'node:stream';
import { renderToPipeableStream, renderToStaticMarkup } from 'react-dom/server';
import { LANGUAGE_TAGS, type Locale } from '../../content/locales.ts';
import { App } from '../../pages/App.tsx';
import { Fallback } from '../../pages/error/Fallback.tsx';
import type { Page } from '../../pages/page.ts';
import type { DocumentFrame } from './document.ts';

/**
 * Streams a page to `forward`, and resolves to all of it. The render does not depend on whoever is listening, so a
 * visitor who leaves cannot cut it short. If it fails, it does so before anything is forwarded.
 */
export function renderPage(
  page: Page,
  json: string,
  frame: DocumentFrame,
  forward?: (chunk: Buffer) => void,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const sent: Buffer[] = [];
    let waiting: Buffer[] = [Buffer.from(frame.opening(page))];
    // React writes in small pieces and then calls `flush`. Passing them on together saves a write for each.
    const flush = () => {
      if (waiting.length === 0) return;
      const chunk = Buffer.concat(waiting);
      waiting = [];
      sent.push(chunk);
      forward?.(chunk);
    };
    const collector = new Writable({
      highWaterMark: 2 ** 30,
      write(chunk: Buffer, _, done) {
        waiting.push(chunk);
        done();
      },
      final(done) {
        waiting.push(Buffer.from(frame.closing(json)));
        flush();
        resolve(Buffer.concat(sent));
        done();
      },
    }).on('error', reject);

    const stream = renderToPipeableStream(<App page={page} />, {
      onShellReady: () => stream.pipe(Object.assign(collector, { flush })),
      onError: reject,
    });
  });
}

/** For when the error page itself fails. It needs no data and no assets. */
export function renderFallback(locale: Locale): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>500</title>';
  return `<!doctype html><html lang="${LANGUAGE_TAGS[locale]}">${head}${renderToStaticMarkup(<Fallback locale={locale} />)}</html>`;
}
