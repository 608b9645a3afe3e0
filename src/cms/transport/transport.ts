import type { Log } from '../../content/log.ts';
import { CmsError, failedWith, messageOf } from '../errors.ts';
import type { CmsOptions } from '../options.ts';
import type { Answer } from './answer.ts';
import { Backoff } from './backoff.ts';
import { createDownloader } from './download.ts';
import { createLanes, type Lane } from './lanes.ts';
import { type Params, withParams } from './query-string.ts';

const CATALOGUE_TIMEOUT_MS = 30_000;
const FAILURES_UNTIL_DOWN = 3;

const paused = () => new CmsError('backing-off', 'These calls are paused after failures');

export type Call = (path: string, params?: Params) => Promise<Answer & { ms: number }>;

export interface Transport {
  caller(lane: Lane, log: Log): Call;
  readonly counts: { succeeded: number; failed: number; seconds: number };
  status(): 'unknown' | 'up' | 'down';
  close(): void;
}

export function createTransport(options: Pick<CmsOptions, 'url' | 'concurrency' | 'timeoutMs'>): Transport {
  const downloader = createDownloader(options.url);
  const schedule = createLanes(options.concurrency);
  const backoff = new Backoff();
  const counts = { succeeded: 0, failed: 0, seconds: 0 };
  let failuresInARow = 0;
  let closed = false;

  function record(route: string, address: string, answered: boolean, startedAt: number): void {
    counts[answered ? 'succeeded' : 'failed']++;
    counts.seconds += (performance.now() - startedAt) / 1000;
    if (answered) {
      failuresInARow = 0;
      backoff.succeeded(route);
      backoff.succeeded(address);
    } else if (backoff.failed(address)) {
      // Each address counts once, so that one broken item cannot pause the others of its type.
      failuresInARow++;
      backoff.failed(route);
    }
  }

  async function send(route: string, address: string, timeoutMs: number, log: Log): ReturnType<Call> {
    if (closed || !backoff.admit(address) || !backoff.admit(route)) throw paused();
    const startedAt = performance.now();
    try {
      const answer = await downloader.download(address, timeoutMs);
      // No route that we call answers with a bare value.
      if (typeof answer.body !== 'object' || !answer.body) throw new CmsError('bad-answer', 'The answer holds no data');
      record(route, address, true, startedAt);
      if (answer.noisy) log.warn({ event: 'cms.noise', address }, 'The service printed something before its JSON');
      return { ...answer, ms: performance.now() - startedAt };
    } catch (error) {
      const missing = failedWith(error, 'no-route');
      record(route, address, missing, startedAt);
      log[missing || closed ? 'debug' : 'warn']({ event: 'cms.failed', address }, messageOf(error));
      throw error;
    }
  }

  const caller: Transport['caller'] = (lane, log) => async (path, params) => {
    const route = `${lane} ${path}`;
    const address = withParams(path, params);
    if (backoff.isPaused(route) || backoff.isPaused(address)) throw paused();
    const queuedAt = Date.now();
    return schedule(lane, async () => {
      const timeoutMs = lane === 'catalogue' ? CATALOGUE_TIMEOUT_MS : queuedAt + options.timeoutMs - Date.now();
      if (timeoutMs <= 0) throw new CmsError('busy', 'The deadline passed while the call was waiting');
      return send(route, address, timeoutMs, log);
    });
  };

  return {
    caller,
    counts,
    status() {
      if (failuresInARow >= FAILURES_UNTIL_DOWN) return 'down';
      return counts.succeeded > 0 ? 'up' : 'unknown';
    },
    close() {
      closed = true;
      downloader.close();
    },
  };
}
