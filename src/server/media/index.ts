import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Log } from '../../content/log.ts';
import { UPLOADS_PREFIX } from '../../content/paths.ts';
import { PICTURES_PREFIX } from '../../content/pictures.ts';
import { createDiskCache } from './disk-cache.ts';
import { LIMITS, type Limits } from './limits.ts';
import { createPictureHandler } from './pictures.ts';
import { Refusal, refuse } from './refusal.ts';
import { createUploadHandler } from './uploads.ts';

export interface MediaOptions {
  /** `https://host/cms/wp-content/uploads/` */
  uploadsUrl: string;
  /** Other hosts that pictures may come from, each `host` or `host:port`. */
  allowedHosts: string[];
  cacheDir: string;
  cacheBytes: number;
  log: Log;
  limits?: Partial<Limits>;
}

function route(handle: (request: Request, response: Response) => Promise<void>, log: Log): RequestHandler {
  return async (request, response) => {
    // Feed readers and share cards show these files on other origins.
    response.set({ 'Cross-Origin-Resource-Policy': 'cross-origin', 'X-Content-Type-Options': 'nosniff' });
    try {
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.set('Allow', 'GET, HEAD');
        throw new Refusal(405, 'Files can only be read.');
      }
      await handle(request, response);
    } catch (error) {
      refuse(response, error, log);
    }
  };
}

/** Serves resized pictures under /img/, and uploads as they are under /uploads/. */
export function createMediaRouter(options: MediaOptions): Router {
  const { log } = options;
  const limits = { ...LIMITS, ...options.limits };
  const sources = {
    uploads: new URL(options.uploadsUrl.replace(/\/?$/, '/')),
    allowedHosts: options.allowedHosts.map((host) => host.toLowerCase()),
  };
  const cache = createDiskCache(options.cacheDir, options.cacheBytes, log);
  return Router({ caseSensitive: true })
    .use(PICTURES_PREFIX, route(createPictureHandler(sources, cache, limits), log))
    .use(UPLOADS_PREFIX, route(createUploadHandler(sources, limits), log));
}
