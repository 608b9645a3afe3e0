import http from 'node:http';
import https from 'node:https';
import got from 'got';
import { CmsError, messageOf } from '../errors.ts';
import { type Answer, readAnswer } from './answer.ts';

const MAX_ANSWER_BYTES = 20_000_000;
// Shorter than Apache's 5 s, so that we never reuse a connection that the service is closing.
const IDLE_CONNECTION_MS = 4000;

interface Downloader {
  download(address: string, timeoutMs: number): Promise<Answer>;
  close(): void;
}

export function createDownloader(baseUrl: string): Downloader {
  const agentOptions = { keepAlive: true, timeout: IDLE_CONNECTION_MS };
  const agent = { http: new http.Agent(agentOptions), https: new https.Agent(agentOptions) };
  const client = got.extend({
    agent,
    headers: { accept: 'application/json, text/plain, */*', 'user-agent': 'studio-site' },
    retry: { limit: 0 },
    maxRedirects: 3,
    throwHttpErrors: false,
  });

  async function download(address: string, timeoutMs: number): Promise<Answer> {
    const stream = client.stream(baseUrl + address);
    // One timer for the whole call, redirects and body included.
    const timer = setTimeout(() => stream.destroy(new CmsError('timeout', 'No complete answer in time')), timeoutMs);
    const chunks: Buffer[] = [];
    let bytes = 0;
    try {
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        bytes += chunk.length;
        if (bytes > MAX_ANSWER_BYTES) throw new CmsError('too-large', 'The answer is larger than 20 MB');
        chunks.push(chunk);
      }
    } catch (error) {
      // got's own errors carry the request's options, credentials included, so only their message is kept.
      const cause = error instanceof Error && error.cause instanceof CmsError ? error.cause : error;
      throw cause instanceof CmsError ? cause : new CmsError('unreachable', messageOf(error) || 'Connection failed');
    } finally {
      clearTimeout(timer);
    }
    return readAnswer(
      stream.response?.statusCode ?? 0,
      stream.response?.headers ?? {},
      Buffer.concat(chunks).toString(),
    );
  }

  return {
    download,
    close() {
      agent.http.destroy();
      agent.https.destroy();
    },
  };
}
