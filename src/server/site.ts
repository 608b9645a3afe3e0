import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { createCms } from '../cms/cms.ts';
import { tag } from '../cms/tags.ts';
import { createResolver } from '../pages/resolve.ts';
import { ROUTES, type Route } from '../pages/routes.ts';
import { createApp } from './app.ts';
import { readAssets, readManifest } from './http/assets.ts';
import { createMetrics } from './http/metrics.ts';
import { securityHeaders } from './http/security.ts';
import { Traffic } from './http/traffic.ts';
import { createPageMaker } from './pages/make-page.ts';
import { keepDay } from './pages/midnight.ts';
import { PageCache } from './pages/page-cache.ts';
import { createPageServer } from './pages/serve-pages.ts';
import { Warmer } from './pages/warmer.ts';
import { cmsOptionsOf, pageCacheBytes, type RunSettings, siteConfigOf } from './settings/derive.ts';

export interface Health {
  status: 'ok';
  version: string;
  build: string;
  cms: 'unknown' | 'up' | 'down';
  catalogue: { ready: boolean; items: number };
  warming: Warmer['state'] | 'off';
}

export interface Site {
  listener: RequestListener;
  health(): Health;
  close(): void;
}

export interface SiteOptions {
  log: Logger;
  buildFolder: string;
  routes?: Route[];
}

/** Puts the parts together, and starts their background work. Nothing here waits for the content service. */
export function createSite(settings: RunSettings, { log, buildFolder, routes = ROUTES }: SiteOptions): Site {
  const config = siteConfigOf(settings);
  const manifest = readManifest(buildFolder);
  const security = securityHeaders(settings);
  const cms = createCms(cmsOptionsOf(settings), log);
  const resolve = createResolver(routes, config);
  const day = keepDay(config.timeZone, () => onChange(new Set([tag.today])));

  const makePage = createPageMaker({ cms, config, manifest, security: security.flat(), today: day.today });
  const isServiceDown = () => cms.transport.status() === 'down';
  const pages = new PageCache(settings.PAGE_CACHE ? pageCacheBytes(settings) : 0, makePage, isServiceDown, log);
  const traffic = new Traffic();
  const warmer = settings.WARMING ? new Warmer({ cms, pages, traffic, resolve, config, log }) : undefined;

  function onChange(tags: ReadonlySet<string>): void {
    pages.drop(tags);
    if (cms.catalogue.ready) warmer?.restart();
  }
  cms.watch(onChange);

  const health = (): Health => ({
    status: 'ok',
    version: manifest.version,
    build: manifest.build,
    cms: cms.transport.status(),
    catalogue: { ready: cms.catalogue.ready, items: cms.catalogue.size },
    warming: warmer?.state ?? 'off',
  });

  return {
    health,
    listener: createApp({
      settings,
      log,
      security,
      traffic,
      health,
      assets: readAssets(buildFolder, security.flat()),
      pages: createPageServer(pages, resolve, config.defaultLocale),
      metrics: settings.METRICS_TOKEN ? createMetrics(settings.METRICS_TOKEN, cms, pages) : undefined,
    }),
    close() {
      day.stop();
      warmer?.stop();
      pages.close();
      cms.close();
    },
  };
}
