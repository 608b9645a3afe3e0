/** Answers of a real WordPress, and a loopback service that replays them. */
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createCms } from '../../cms/cms.ts';
import type { CmsOptions } from '../../cms/options.ts';
import { Links } from '../../cms/parse/links.ts';
import type { Log } from '../../content/log.ts';

interface Recording {
  request: string;
  status: number;
  headers: Record<string, string>;
  body: unknown;
}

export const OPTIONS: CmsOptions = {
  url: 'https://cms.example.org/cms/wp-json',
  aliases: ['cms.example.org'],
  imageHosts: [],
  siteUrl: 'https://www.example.org',
  timeoutMs: 20_000,
  concurrency: 12,
  pollMs: 30_000,
  cacheBytes: 10e6,
  menus: { en: 'main-nav-en', zh: 'main-nav-zh' },
  banners: { home: 169, works: 171, exhibition: 254 },
};

export function recording(name: string): Recording {
  return JSON.parse(fs.readFileSync(new URL(`../../cms/recorded/${name}.json`, import.meta.url), 'utf8'));
}

/** A recording's rows. Many were taken with fewer fields than the site asks for, so the essential ones are filled in. */
export function rowsOf(name: string): Record<string, unknown>[] {
  const { request, body } = recording(name);
  const slug = new URL(request.replace('GET ', '')).searchParams.get('slug') || 'untitled';
  return [body].flat().map((row) => ({ slug, date: '2020-01-01T09:00:00', title: 'Untitled', ...(row as object) }));
}

export function completed(name: string): Recording {
  return { ...recording(name), body: rowsOf(name) };
}

/** What parsers are given. Warnings collect in `warnings`. */
export function parseContext(options: Partial<CmsOptions> = {}) {
  const warnings: object[] = [];
  const warn: Log['warn'] = (details) => void warnings.push(details);
  const log: Log = { debug() {}, info() {}, warn, error: warn };
  return { links: new Links({ ...OPTIONS, ...options }), log, warnings };
}

type Reply = string | Omit<Recording, 'request'>;
type Sent = { path: string } & Record<string, string>;

/** A reader with no catalogue, whose every call is noted in `sent` and gets the given reply. */
export async function replay(reply: Reply | ((call: Sent) => Reply)) {
  const sent: Sent[] = [];
  const server = createServer(({ url = '' }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://service');
    const call = { path: pathname.replace('/cms/wp-json', ''), ...Object.fromEntries(searchParams) };
    sent.push(call);
    const chosen = typeof reply === 'function' ? reply(call) : reply;
    const { status, headers, body } = typeof chosen === 'string' ? recording(chosen) : chosen;
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { log, warnings } = parseContext();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/cms/wp-json`;
  const cms = createCms({ ...OPTIONS, url }, log);
  const close = () => {
    cms.close();
    server.close().closeAllConnections();
  };
  return { reader: cms.reader(log), sent, warnings, close };
}
