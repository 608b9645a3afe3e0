import cluster from 'node:cluster';
import type { Logger } from 'pino';
import { messageOf } from '../../cms/errors.ts';
import { type Environment, parseSettings } from '../settings/settings.ts';
import { listen } from './listen.ts';
import { restrainMemory } from './memory.ts';
import { startWorkers } from './workers.ts';

function stopOnSignals(close: () => Promise<void>, log: Logger): void {
  let stopping = false;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, async () => {
      // A platform signals every process, and npm and the first process pass the signal on as well.
      if (stopping) return;
      stopping = true;
      log.info({ event: 'server.stopping', signal }, 'Finishing open requests');
      await close();
      process.exit(0);
    });
  }
}

function logCrashes(log: Logger): void {
  process.on('unhandledRejection', (error) => log.error({ event: 'process.unhandled', err: error }, messageOf(error)));
  process.on('uncaughtException', (error) => {
    log.error({ event: 'process.crashed', err: error }, messageOf(error));
    process.exit(1);
  });
}

function hostToVisit(host = '::'): string {
  if (host === '::' || host === '0.0.0.0') return 'localhost';
  return host.includes(':') ? `[${host}]` : host;
}

/** Serves until a signal: in this process, or through workers that each run this again. */
export async function serve(
  environment: Environment & { CMS_URL: string },
  buildFolder: string,
  log: Logger,
): Promise<void> {
  const settings = parseSettings(environment);
  restrainMemory();
  logCrashes(log);
  const running =
    cluster.isPrimary && settings.WEB_CONCURRENCY > 1
      ? await startWorkers(settings.WEB_CONCURRENCY, environment, log)
      : await listen({ ...settings, CMS_URL: environment.CMS_URL }, { log, buildFolder });
  stopOnSignals(running.close, log);
  const url = `http://${hostToVisit(settings.HOST)}:${running.port}`;
  if (cluster.isPrimary)
    log.info({ event: 'server.listening', url, workers: settings.WEB_CONCURRENCY }, `Listening on ${url}`);
}
