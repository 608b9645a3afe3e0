import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Settings, StartError } from '../settings/settings.ts';
import { createSite, type Site, type SiteOptions } from '../site.ts';

// Longer than a load balancer's 90 s, so that it never reuses a connection that we are closing.
const KEEP_ALIVE_MS = 100_000;
// Platforms kill a process 30 s after SIGTERM.
const DRAIN_MS = 23_000;

export interface RunningSite extends Pick<Site, 'health'> {
  port: number;
  /** Stops accepting connections, and resolves once open requests have been answered. */
  close(): Promise<void>;
}

function listenError(error: NodeJS.ErrnoException, { PORT, HOST }: Settings): Error {
  if (error.code === 'EADDRINUSE')
    return new StartError(`Port ${PORT} is in use. Stop what is using it, or set PORT to another.`);
  if (error.code === 'EACCES') return new StartError(`Port ${PORT} needs privileges. Set PORT to 1024 or more.`);
  return HOST ? new StartError(`HOST is "${HOST}"; expected an address of this machine.`) : error;
}

async function drain(server: http.Server): Promise<void> {
  // A connection that is busy now turns idle when its answer is sent, and would then be kept alive.
  server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const limit = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(limit);
}

export async function listen(settings: Settings & { CMS_URL: string }, options: SiteOptions): Promise<RunningSite> {
  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: KEEP_ALIVE_MS + 5000 });
  await once(server.listen(settings.PORT, settings.HOST), 'listening').catch((error) => {
    throw listenError(error, settings);
  });
  const { port } = server.address() as AddressInfo;
  const site = createSite({ ...settings, SITE_URL: settings.SITE_URL ?? `http://localhost:${port}` }, options);
  server.on('request', site.listener);
  return {
    port,
    health: site.health,
    async close() {
      await drain(server);
      site.close();
    },
  };
}
