import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import { parseUploadPath, type Sources } from './address.ts';
import { extensionOf, type FileKind, kindOf } from './file-types.ts';
import type { Limits } from './limits.ts';
import { createMisses } from './misses.ts';
import { type Opened, open } from './origin.ts';
import { ignoredRange, keepBytes, singleRange } from './range.ts';
import { busy, missing, Refusal } from './refusal.ts';
import { createTurns } from './turns.ts';

const CONDITIONS = ['if-range', 'if-none-match', 'if-modified-since'];
const RELAYED_HEADERS = ['content-length', 'content-range', 'content-encoding', 'etag', 'last-modified'];

/** `no-transform` stops compression, which would make the ranges wrong. */
const KEEP_FOR_A_DAY = 'public, max-age=86400, no-transform';

/** These replace the pages' policy. A sandbox would stop the browser's own PDF viewer and player. */
const SANDBOX = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; sandbox";
const POLICIES: Record<FileKind, string> = {
  picture: SANDBOX,
  download: SANDBOX,
  playable: "script-src 'none'",
  pdf: "frame-ancestors 'self'",
};

function describe(response: Response, url: URL, kind: FileKind, { response: answer }: Opened): void {
  for (const name of RELAYED_HEADERS) {
    const value = answer.headers[name];
    if (value) response.set(name, value);
  }
  if (kind === 'download') response.attachment();
  response.status(answer.statusCode).type(extensionOf(url));
  response.set({
    'Accept-Ranges': 'bytes',
    'Cache-Control': KEEP_FOR_A_DAY,
    'Content-Security-Policy': POLICIES[kind],
  });
}

async function relay(request: Request, response: Response, { response: answer, body }: Opened): Promise<void> {
  const cut = ignoredRange(request, answer);
  if (answer.statusCode === 416 || (cut && !cut.range)) {
    if (cut) response.set('Content-Range', `bytes */${cut.size}`);
    response.status(416).set({ 'Cache-Control': 'no-store', 'Content-Length': '0' }).end();
  } else if (request.method === 'HEAD' || answer.statusCode === 304) {
    response.end();
  } else if (cut?.range) {
    const { start, end } = cut.range;
    response
      .status(206)
      .set({ 'Content-Range': `bytes ${start}-${end}/${cut.size}`, 'Content-Length': end + 1 - start });
    await pipeline(keepBytes(cut.range)(body), response);
  } else {
    await pipeline(body, response);
  }
}

export function createUploadHandler(sources: Sources, limits: Limits) {
  const inTurn = createTurns(limits);
  const unlessMissed = createMisses(limits.missMs);
  let streams = 0;

  async function openUpload(url: URL, request: Request, stop: AbortController): Promise<Opened> {
    stop.signal.throwIfAborted();
    const deadline = setTimeout(() => stop.abort(), limits.deadlineMs);
    const opened = await open(url, sources, {
      method: request.method === 'HEAD' ? 'HEAD' : 'GET',
      headers: {
        ...Object.fromEntries(CONDITIONS.map((name) => [name, request.get(name)])),
        range: singleRange(request),
      },
      expected: [200, 206, 304, 416],
      signal: stop.signal,
    }).finally(() => clearTimeout(deadline));
    // Some hosts answer for a missing file with an ordinary page.
    if (opened.response.statusCode === 200 && opened.response.headers['content-type']?.startsWith('text/html')) {
      opened.body.destroy();
      throw missing();
    }
    return opened;
  }

  return async (request: Request, response: Response): Promise<void> => {
    const url = parseUploadPath(request.path.slice(1), sources);
    const kind = kindOf(url);
    if (!kind) throw new Refusal(404, 'Files of that type are not served.');
    const stop = new AbortController();
    let opened: Opened | undefined;
    response.once('close', () => (opened ? opened.body.destroy() : stop.abort()));
    if (streams >= limits.streams) throw busy();
    streams++;
    try {
      opened = await unlessMissed(url, () => inTurn(url, () => openUpload(url, request, stop)));
      response.setTimeout(limits.idleMs, () => response.destroy());
      describe(response, url, kind, opened);
      await relay(request, response, opened);
    } finally {
      streams--;
      opened?.body.destroy();
    }
  };
}
