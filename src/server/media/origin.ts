import { once } from 'node:events';
import got, { type Request as Download, type Headers, type PlainResponse } from 'got';
import { mayFetch, type Sources } from './address.ts';
import type { Limits } from './limits.ts';
import { missing, Refusal } from './refusal.ts';

interface Asking {
  method?: 'GET' | 'HEAD';
  headers?: Headers;
  /** The statuses that count as an answer. */
  expected: number[];
  /** Ends the request, redirects and body included. */
  signal: AbortSignal;
}

export interface Opened {
  response: PlainResponse;
  body: Download;
}

const GONE = [401, 403, 404, 410];

function explain(error: unknown, signal: AbortSignal): Refusal {
  if (error instanceof Refusal) return error;
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof Refusal) return cause;
  return signal.aborted
    ? new Refusal(504, 'The file took too long to arrive.', error)
    : new Refusal(502, 'The file could not be fetched.', error);
}

/** Resolves when the headers have come. The caller must read the body or destroy it. */
export async function open(url: URL, sources: Sources, { expected, headers, ...asking }: Asking): Promise<Opened> {
  const body = got.stream(url, {
    ...asking,
    headers: { ...headers, 'user-agent': 'studio-site', 'accept-encoding': 'identity' },
    decompress: false,
    throwHttpErrors: false,
    retry: { limit: 0 },
    maxRedirects: 4,
    hooks: {
      beforeRedirect: [
        ({ url: next }) => {
          if (next && mayFetch(new URL(next), sources)) return;
          throw new Refusal(502, 'The file has moved to a place that is not allowed.', `Redirected to ${next}`);
        },
      ],
    },
  });
  try {
    const [response] = (await once(body, 'response')) as [PlainResponse];
    if (GONE.includes(response.statusCode)) throw missing();
    if (!expected.includes(response.statusCode)) throw new Error(`The host answered ${response.statusCode}`);
    return { response, body };
  } catch (error) {
    body.destroy();
    throw explain(error, asking.signal);
  }
}

export async function download(url: URL, sources: Sources, limits: Limits): Promise<Buffer> {
  const signal = AbortSignal.timeout(limits.deadlineMs);
  const { response, body } = await open(url, sources, { expected: [200], signal });
  const tooLarge = () => new Refusal(413, `The picture is larger than ${limits.bytes / 1024 / 1024} MB.`);
  try {
    if (Number(response.headers['content-length']) > limits.bytes) throw tooLarge();
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limits.bytes) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw explain(error, signal);
  } finally {
    // Until it is destroyed, even a finished download listens for the deadline, and would throw at it.
    body.destroy();
  }
}
