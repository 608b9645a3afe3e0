import type { Log } from '../../content/log.ts';
import { createCms } from '../cms.ts';
import { CmsError } from '../errors.ts';
import type { CmsOptions } from '../options.ts';
import type { ParseContext } from '../parse/values.ts';
import { Reader } from '../reader.ts';
import type { Call, Transport } from '../transport/transport.ts';

/** The site's own client, with a record of what it met. */
export interface Probe extends ParseContext {
  options: CmsOptions;
  /** With a visitor's deadline. */
  call: Call;
  /** For large reads, which the site makes in the background. */
  callPatiently: Call;
  reader(): Reader;
  /** The calls that a visitor could wait for. */
  timings: { path: string; ms: number }[];
  /** What the site would have logged. */
  events: Parameters<Log['warn']>[0][];
  close(): void;
}

export function createProbe(options: CmsOptions): Probe {
  const timings: Probe['timings'] = [];
  const events: Probe['events'] = [];
  const keep: Log['warn'] = (details) => events.push(details);
  const log = { debug: keep, info: keep, warn: keep, error: keep };
  const cms = createCms(options, log);
  const send = cms.transport.caller('visitor', log);
  const call: Call = async (path, params) => {
    const answer = await send(path, params);
    timings.push({ path, ms: answer.ms });
    return answer;
  };
  const transport: Transport = { ...cms.transport, caller: () => call };

  return {
    options,
    links: cms.links,
    log,
    call,
    callPatiently: cms.transport.caller('catalogue', log),
    reader: () => new Reader({ ...cms, transport }, log, false),
    timings,
    events,
    close: cms.close,
  };
}

/** The result, or the service's failure as a value. */
export function attempt<T>(work: Promise<T>): Promise<T | CmsError> {
  return work.catch((error: unknown) => {
    if (error instanceof CmsError) return error;
    throw error;
  });
}
