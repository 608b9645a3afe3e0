import type { IncomingMessage, ServerResponse } from 'node:http';
import Negotiator from 'negotiator';
import { isLocale, type Locale, otherLocale } from '../../content/locales.ts';
import type { Log } from '../../content/log.ts';
import { DATA_PREFIX } from '../../content/paths.ts';
import type { Resolve } from '../../pages/resolve.ts';
import { headersOf, isUnchanged } from '../http/reply.ts';
import type { Listener } from './make-reply.ts';
import type { PageCache } from './page-cache.ts';

export interface PageServer {
  /** Answers from the cache if it can, and says whether it did. */
  serveHeld(request: IncomingMessage, response: ServerResponse): boolean;
  serve(request: IncomingMessage, response: ServerResponse, log: Log): Promise<void>;
}

function preferredLocale(request: IncomingMessage, fallback: Locale): Locale {
  if (!request.headers['accept-language']) return fallback;
  const best = new Negotiator(request).language([fallback, otherLocale(fallback)]);
  return isLocale(best) ? best : fallback;
}

export function createPageServer(pages: PageCache, resolve: Resolve, defaultLocale: Locale): PageServer {
  function read(request: IncomingMessage) {
    const url = request.url ?? '/';
    const prefix = url.startsWith(`${DATA_PREFIX}/`) ? DATA_PREFIX : '';
    const target = resolve(url.slice(prefix.length), () => preferredLocale(request, defaultLocale));
    return { target, prefix, format: prefix ? ('data' as const) : ('html' as const) };
  }

  return {
    serveHeld(request, response) {
      const fresh = pages.freshAt(request.url ?? '');
      if (fresh) {
        fresh.send(request, response);
        return true;
      }
      const { target, format } = read(request);
      // To the route table, `/healthz`, assets and pictures are unknown addresses. Express must see those first.
      if ('redirect' in target || target.refusal) return false;
      const held = pages.find({ target, format });
      held?.send(request, response, target.negotiated);
      return held !== undefined;
    },

    async serve(request, response, log) {
      const { target, prefix, format } = read(request);
      if ('redirect' in target) {
        const cacheControl = 'public, max-age=0, s-maxage=20';
        response
          .writeHead(target.status, {
            Location: prefix + target.redirect,
            'Cache-Control': cacheControl,
            'Content-Length': 0,
          })
          .end();
        return;
      }
      const stream: Listener = (head, chunk) => {
        if (response.destroyed || request.method === 'HEAD' || isUnchanged(request, head)) return;
        if (!response.headersSent) response.writeHead(head.status, headersOf(head, target.negotiated));
        response.write(chunk);
        // Added by `compression`, which otherwise holds bytes back.
        (response as { flush?: () => void }).flush?.();
      };
      const reply = pages.find({ target, format }) ?? (await pages.make({ target, format }, log, stream));
      if (response.headersSent) response.end();
      else reply.send(request, response, target.negotiated);
    },
  };
}
