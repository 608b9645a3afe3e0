import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type RequestListener,
  request,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import express from 'express';
import helmet from 'helmet';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { createMediaRouter, type MediaOptions } from './index.ts';

export const UPLOADS = '/cms/wp-content/uploads/';

async function listen(listener: RequestListener): Promise<number> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** A loopback host that records what it is asked for. */
export async function startHost(answer: Buffer | ((response: ServerResponse, asked: IncomingMessage) => void)) {
  const requests: IncomingMessage[] = [];
  const port = await listen((asked, response) => {
    requests.push(asked);
    if (Buffer.isBuffer(answer)) response.writeHead(200, { 'content-length': answer.length }).end(answer);
    else answer(response, asked);
  });
  const host = `127.0.0.1:${port}`;
  return { host, uploadsUrl: `http://${host}${UPLOADS}`, requests, paths: () => requests.map(({ url }) => url) };
}

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'media-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function recordLog() {
  const lines: { level: string; event: string }[] = [];
  const writer = (level: string) => (details: { event: string }) => void lines.push({ level, ...details });
  return { lines, log: { debug: writer('debug'), info: writer('info'), warn: writer('warn'), error: writer('error') } };
}

/** The router behind helmet, as in the app. */
export async function startMedia({ uploadsUrl }: { uploadsUrl: string }, options: Partial<MediaOptions> = {}) {
  const { lines, log } = recordLog();
  const cacheDir = options.cacheDir ?? (await temporaryFolder());
  const router = createMediaRouter({ uploadsUrl, allowedHosts: [], cacheDir, cacheBytes: 1e8, log, ...options });
  const port = await listen(express().use(helmet(), router));

  /** Sends the path as written, where fetch would tidy it. */
  const send = (path: string, headers: OutgoingHttpHeaders = {}, method = 'GET') =>
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end();

  async function get(...asking: Parameters<typeof send>) {
    const [response] = (await once(send(...asking), 'response')) as [IncomingMessage];
    const body = await buffer(response);
    return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
  }

  return { send, get, cacheDir, lines };
}

export const plain = (width: number, height: number, background = '#c83214') =>
  sharp({ create: { width, height, channels: 4, background } });
