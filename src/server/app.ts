import type { RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';
import express, { type ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { messageOf } from '../cms/errors.ts';
import { uploadsUrlOf } from '../cms/parse/links.ts';
import { PICTURES_PREFIX } from '../content/pictures.ts';
import { sourcesOf } from '../pictures/address.ts';
import { LIMITS } from '../pictures/limits.ts';
import { createMaker } from '../pictures/maker.ts';
import { createPictureRouter } from '../pictures/router.ts';
import type { Metrics } from './http/metrics.ts';
import { observed, requestId } from './http/observe.ts';
import { BROTLI, type Reply } from './http/reply.ts';
import type { Traffic } from './http/traffic.ts';
import { renderFallback } from './pages/render.tsx';
import type { PageServer } from './pages/serve-pages.ts';
import type { RunSettings } from './settings/derive.ts';

const MAX_ADDRESS_BYTES = 4096;

interface AppParts {
  settings: RunSettings;
  log: Logger;
  security: [string, string][];
  assets: Map<string, Reply>;
  pages: PageServer;
  traffic: Traffic;
  health: () => object;
  metrics?: Metrics;
}

function refuse(response: ServerResponse, status: number, text: string, headers = {}): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store', ...headers });
  response.end(`${text}\n`);
}

/** Everything that is not already in memory. */
function createRouter({ settings, log, security, assets, pages, traffic, health, metrics }: AppParts): express.Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, response, next) => {
    for (const [name, value] of security) response.setHeader(name, value);
    requestId(request, response, settings);
    if (request.url.length > MAX_ADDRESS_BYTES)
      refuse(response, 414, `An address can be at most ${MAX_ADDRESS_BYTES} bytes.`);
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      refuse(response, 405, 'This site is read-only.', { Allow: 'GET, HEAD' });
    else next();
  });
  app.use(PICTURES_PREFIX, (_, response, next) => {
    traffic.note(response);
    next();
  });
  const shared = { sources: sourcesOf(uploadsUrlOf(settings.CMS_URL), settings.IMAGE_HOSTS), limits: LIMITS, log };
  const { make } = createMaker({
    ...shared,
    folder: settings.IMAGE_CACHE_DIR,
    folderBytes: settings.IMAGE_CACHE_MB * 1e6,
  });
  app.use(createPictureRouter({ ...shared, siteUrl: settings.SITE_URL, lookup: () => undefined, make }));
  // What passes here is sent once, so gzip works at a quick level. A cached page is compressed apart, and harder.
  app.use(compression({ level: 3, brotli: BROTLI }));
  app.get('/healthz', (_, response) => void response.set('Cache-Control', 'no-store').json(health()));
  if (metrics) app.get('/metrics', metrics.handler);
  app.use(async (request, response) => {
    const asset = assets.get(request.path);
    if (asset) return asset.send(request, response);
    // A script of another deploy. No cache may remember this, as the next instance may have it.
    if (request.path.startsWith('/assets/')) return refuse(response, 404, 'No such file.');
    traffic.note(response);
    await pages.serve(request, response, log.child({ requestId: requestId(request, response, settings) }));
  });
  app.use(((error, request, response, _next) => {
    log.error(
      { event: 'request.failed', requestId: requestId(request, response, settings), err: error },
      messageOf(error),
    );
    if (response.headersSent) response.destroy();
    else response.status(500).set('Cache-Control', 'no-store').send(renderFallback(settings.DEFAULT_LOCALE));
  }) satisfies ErrorRequestHandler);
  return app;
}

/** Cached pages are answered before Express, whose routing costs several times as much as sending them. */
export function createApp(parts: AppParts): RequestListener {
  const { settings, log, pages, metrics } = parts;
  const router = createRouter(parts);
  const listener: RequestListener = (request, response) => {
    const { method, url = '' } = request;
    if (!url.startsWith('/')) {
      for (const [name, value] of parts.security) response.setHeader(name, value);
      return refuse(response, 400, 'An address must start with a slash.');
    }
    const mayBeHeld = (method === 'GET' || method === 'HEAD') && url.length <= MAX_ADDRESS_BYTES;
    if (!mayBeHeld || !pages.serveHeld(request, response)) router(request, response);
  };
  return observed(listener, settings, log, metrics);
}
