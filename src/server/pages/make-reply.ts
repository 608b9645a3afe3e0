import { messageOf } from '../../cms/errors.ts';
import { embedJson } from '../../content/embed-json.ts';
import type { Log } from '../../content/log.ts';
import { DATA_PREFIX } from '../../content/paths.ts';
import { translators } from '../../i18n/translate.ts';
import type { Loaded } from '../../pages/load-page.ts';
import type { Page } from '../../pages/page.ts';
import { etagOf, Reply, type ReplyHead } from '../http/reply.ts';
import type { DocumentFrame } from './document.ts';
import { renderFallback, renderPage } from './render.tsx';

export type Format = 'html' | 'data';

/** Gets a page's HTML while it is being rendered. */
export type Listener = (head: ReplyHead, chunk: Buffer) => void;

interface ReplyOrder {
  loaded: Loaded;
  format: Format;
  cacheControl: string;
  /** The reply that this one replaces. If nothing has changed, it is used again. */
  earlier?: Reply;
  listener?: Listener;
  log: Log;
}

const RETRY_AFTER_SECONDS = '15';

export function createReplyMaker(security: string[], frame: DocumentFrame): (order: ReplyOrder) => Promise<Reply> {
  function headOf(status: number, type: string, cacheControl: string, etag?: string, more: string[] = []): ReplyHead {
    const retry = status === 503 ? ['Retry-After', RETRY_AFTER_SECONDS] : [];
    const headers = [...security, 'Content-Type', `${type}; charset=utf-8`, ...retry, ...more];
    return { status, headers, cacheControl, etag, compressible: true };
  }

  async function renderFailure(page: Page, log: Log): Promise<Reply> {
    const head = headOf(500, 'text/html', 'no-store');
    const message = translators[page.locale]('error.internal');
    const failed: Page = {
      ...page,
      meta: { ...page.meta, title: message, structuredData: [] },
      data: { screen: 'error', status: 500, message },
    };
    try {
      return new Reply(head, await renderPage(failed, embedJson(failed), frame));
    } catch (error) {
      log.error({ event: 'page.error-page-failed', err: error }, messageOf(error));
      return new Reply(head, Buffer.from(renderFallback(page.locale)));
    }
  }

  return async ({ loaded, format, cacheControl, earlier, listener, log }) => {
    if ('redirect' in loaded) {
      const location = (format === 'data' ? DATA_PREFIX : '') + loaded.redirect;
      return new Reply(
        headOf(302, 'text/plain', cacheControl, undefined, ['Location', location]),
        Buffer.from(location),
      );
    }
    if ('file' in loaded) {
      const { type, text, downloadName } = loaded.file;
      const disposition = downloadName
        ? ['Content-Disposition', `attachment; filename*=UTF-8''${encodeURIComponent(downloadName)}`]
        : [];
      return new Reply(headOf(200, type, cacheControl, etagOf(text), disposition), Buffer.from(text));
    }

    const { page, outcome } = loaded;
    const json = embedJson(page);
    // The HTML depends on the page's data alone, so its tag is known before the first byte.
    const head = headOf(
      outcome.status ?? 200,
      format === 'data' ? 'application/json' : 'text/html',
      cacheControl,
      etagOf(json),
    );
    if (earlier && earlier.head.etag === head.etag && earlier.head.cacheControl === cacheControl) return earlier;
    if (format === 'data') return new Reply(head, Buffer.from(json));
    try {
      return new Reply(head, await renderPage(page, json, frame, listener && ((chunk) => listener(head, chunk))));
    } catch (error) {
      log.error({ event: 'page.render-failed', address: page.address, err: error }, messageOf(error));
      return renderFailure(page, log);
    }
  };
}
