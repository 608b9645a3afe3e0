import type { Kind } from '../../content/model.ts';
import { failedWith } from '../errors.ts';
import type { Reader } from '../reader.ts';
import type { Call } from '../transport/transport.ts';

/** For routes that a studio need not have: a missing one answers as an empty list. */
export function emptyWhenAbsent(call: Call): Call {
  return (path, params) =>
    call(path, params).catch((error: unknown) => {
      if (failedWith(error, 'no-route')) return { body: [], bytes: 0, ms: 0, noisy: false };
      throw error;
    });
}

/** A type that the studio never had is empty. One that had items and vanished is a failure. */
export function callFor(kind: Kind, reader: Reader, call: Call): Call {
  return reader.source.catalogue.shelf(kind)?.size === 0 ? emptyWhenAbsent(call) : call;
}
