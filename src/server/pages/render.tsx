import { Writable } from 'node:stream';
import { renderToPipeableStream, renderToStaticMarkup } from 'react-dom/server';
import { LANGUAGE_TAGS, type Locale } from '../../content/locales.ts';
import { App } from '../../pages/App.tsx';
import { Fallback } from '../../pages/error/Fallback.tsx';
import type { Page } from '../../pages/page.ts';
import { loadScreen } from '../../pages/screens.tsx';
import type { DocumentFrame } from './document.ts';

/** No page suspends, so React streams all of it in one go. Gathered, it is compressed once and written once. */
export async function renderPage(page: Page, frame: DocumentFrame): Promise<Buffer> {
  await loadScreen(page.data);
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [Buffer.from(frame.opening(page))];
    const collector = new Writable({
      highWaterMark: 2 ** 30,
      write(chunk: Buffer, _, done) {
        chunks.push(chunk);
        done();
      },
      final(done) {
        resolve(Buffer.concat([...chunks, Buffer.from(frame.closing(page))]));
        done();
      },
    }).on('error', reject);

    const stream = renderToPipeableStream(<App page={page} />, {
      onShellReady: () => stream.pipe(collector),
      onError: reject,
    });
  });
}

/** For when the error page itself fails. It needs no data and no assets. */
export function renderFallback(locale: Locale): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>500</title>';
  return `<!doctype html><html lang="${LANGUAGE_TAGS[locale]}">${head}${renderToStaticMarkup(<Fallback locale={locale} />)}</html>`;
}
