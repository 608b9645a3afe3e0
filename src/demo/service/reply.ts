/** Sending a reply, well or in one of the ways that a real service goes wrong. */
import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { type Answer, RestError } from './call.ts';

export type Fault =
  'refuse' | 'hang' | 'reset' | 'drip' | 'too-many' | 'error' | 'maintenance' | 'html' | 'php-warning' | 'bom' | 'huge';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const DRIP_INTERVAL_MS = 250;
const HUGE_MEGABYTES = 100;
const PHP_WARNING =
  '<br />\n<b>Warning</b>:  Undefined variable $size in <b>/srv/cms/plugin.php</b> on line <b>7</b><br />\n';
const HTML_PAGE = '<!DOCTYPE html>\n<html><head><title>Parked</title></head><body>This domain is parked.</body></html>';

export function jsonReply({ status, headers, body }: Answer): Reply {
  const json = Buffer.from(JSON.stringify(body));
  return { status, headers: { 'content-type': 'application/json; charset=UTF-8', ...headers }, body: json };
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, { 'content-length': body.length, ...headers }).end(body);
}

function failure(status: number, code: string, message: string, headers?: Answer['headers']): Reply {
  return jsonReply({ ...new RestError(status, code, message).answer, headers });
}

function drip(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, headers);
  let sent = 0;
  // Spaces follow the last byte, so that even a short answer never ends.
  const timer = setInterval(() => response.write(Buffer.of(body[sent++] ?? 0x20)), DRIP_INTERVAL_MS);
  response.once('close', () => clearInterval(timer));
}

function* hugeJson(): Generator<Buffer | string> {
  const megabyte = Buffer.alloc(1024 * 1024, 'x');
  yield '["';
  for (let sent = 0; sent < HUGE_MEGABYTES; sent++) yield megabyte;
  yield '"]';
}

const prefixed = (text: string, reply: Reply) => ({ ...reply, body: Buffer.concat([Buffer.from(text), reply.body]) });

const FAULTS: Record<Fault, (response: ServerResponse, reply: Reply) => void> = {
  // A port cannot be closed to only some calls, so those lose their connection.
  refuse: (response) => response.destroy(),
  hang: () => {},
  reset(response, { status, headers, body }) {
    response.writeHead(status, { 'content-length': body.length, ...headers });
    response.write(body.subarray(0, body.length >> 1), () => response.socket?.resetAndDestroy());
  },
  drip,
  'too-many': (response) => send(response, failure(429, 'too_many_requests', 'Slow down.', { 'retry-after': '60' })),
  error: (response) => send(response, failure(500, 'internal_server_error', '<p>A plugin has crashed.</p>')),
  maintenance: (response) => send(response, failure(503, 'wp_die', 'Down for an update.', { 'retry-after': '600' })),
  html: (response) =>
    send(response, { status: 200, headers: { 'content-type': 'text/html' }, body: Buffer.from(HTML_PAGE) }),
  'php-warning': (response, reply) => send(response, prefixed(PHP_WARNING, reply)),
  bom: (response, reply) => send(response, prefixed('\uFEFF', reply)),
  huge: (response, { headers }) => Readable.from(hugeJson()).pipe(response.writeHead(200, headers)),
};

export function deliver(response: ServerResponse, reply: Reply, fault: Fault | undefined): void {
  if (!response.destroyed) (fault ? FAULTS[fault] : send)(response, reply);
}
