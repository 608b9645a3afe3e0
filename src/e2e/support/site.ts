import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pino from 'pino';
import { type DemoOptions, type DemoService, startDemo } from '../../demo/index.ts';
import type { Route } from '../../pages/routes.ts';
import { listen } from '../../server/process/listen.ts';
import { type Environment, parseSettings } from '../../server/settings/settings.ts';
import type { Health } from '../../server/site.ts';

export interface TestSiteOptions {
  /** Settings. Warming is off unless asked for. With a `CMS_URL`, the demo runs but is not read. */
  env?: Environment;
  demo?: DemoOptions;
  /** Runs before the site makes its first call. */
  prepare?: (demo: DemoService) => unknown;
  routes?: Route[];
}

export interface TestSite {
  url: string;
  demo: DemoService;
  /** Every line logged so far. */
  logs: { level: number; event: string; msg: string; [detail: string]: unknown }[];
  health(): Health;
  /** Resolves once the catalogue is ready and any warming is done. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

/** Runs the real app in this process, with the assets of the last build. */
export async function startSite({ env, demo: demoOptions, prepare, routes }: TestSiteOptions = {}): Promise<TestSite> {
  const demo = await startDemo(demoOptions);
  await prepare?.(demo);
  const logs: TestSite['logs'] = [];
  const log = pino({ level: 'debug' }, { write: (line) => void logs.push(JSON.parse(line)) });
  const defaults = {
    PORT: '0',
    HOST: '127.0.0.1',
    WARMING: 'off',
    IMAGE_CACHE_DIR: path.join(os.tmpdir(), 'studio-site-test-pictures'),
  };
  const settings = parseSettings({ ...defaults, ...env });
  const buildFolder = path.join(import.meta.dirname, '../../../dist');
  const site = await listen({ ...settings, CMS_URL: settings.CMS_URL ?? demo.url }, { log, buildFolder, routes });

  return {
    url: `http://127.0.0.1:${site.port}`,
    demo,
    logs,
    health: site.health,
    async settled() {
      while (!site.health().catalogue.ready || site.health().warming === 'warming') await setTimeout(20);
    },
    async close() {
      // The service goes first, which ends any call that a test left hanging.
      await demo.close();
      await site.close();
    },
  };
}
