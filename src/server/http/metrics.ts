import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Current } from '../content/current.ts';
import type { PageCache } from '../pages/page-cache.ts';

export interface Metrics {
  observe(status: number, seconds: number): void;
  handler: RequestHandler;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export function createMetrics(token: string, current: Current, pages: PageCache): Metrics {
  const registry = new Registry();
  // A scrape reaches one worker. The label keeps each worker's counters apart.
  registry.setDefaultLabels({ worker: process.pid });
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `studio_${name}`, help, registers: [registry] });

  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => Record<string, number>) =>
    new Counter({
      ...named(name, help),
      labelNames: ['result'],
      collect() {
        this.reset();
        for (const [result, count] of Object.entries(read())) this.inc({ result }, count);
      },
    });

  counter('cms_calls_total', 'Calls to the content service', () => ({
    succeeded: current.status.calls.succeeded,
    failed: current.status.calls.failed,
  }));
  counter('cms_call_seconds_total', 'Time spent in calls to the content service', () => ({
    any: current.status.calls.seconds,
  }));
  counter('page_cache_total', 'Page requests by what the cache held', () => pages.counts);
  gauge('cms_up', '1 while the content service answers', () => Number(current.status.cms === 'up'));
  gauge('catalogue_items', 'Items in the catalogue', () => current.content.size);
  gauge('page_cache_bytes', 'Size of the page cache', () => pages.bytes);
  gauge(
    'data_cache_bytes',
    'Size of the menus, terms and banners that are being timed out',
    () => current.status.cachedBytes,
  );
  gauge('sync_problems', 'Parts of the studio that keep their previous copy', () => current.status.problems.length);
  const durations = new Histogram({ ...named('request_seconds', 'Time to answer a request'), labelNames: ['status'] });

  return {
    observe: (status, seconds) => durations.observe({ status }, seconds),
    async handler(request, response) {
      response.set('Cache-Control', 'no-store');
      if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${token}`))) {
        response
          .status(401)
          .set('WWW-Authenticate', 'Bearer')
          .type('text')
          .send('Send METRICS_TOKEN as a bearer token.\n');
        return;
      }
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}
