import type { Request } from 'express';
import type { PlainResponse } from 'got';

/** Only a single range is passed on. Asking for several gets the whole file, as HTTP allows. */
export function singleRange({ headers: { range } }: Request): string | undefined {
  return range && /^bytes=(\d+-\d*|-\d+)$/.test(range) ? range : undefined;
}

/** The range to cut out here, when the host has ignored it. Safari plays no film without ranges. */
export function ignoredRange(request: Request, { statusCode, headers }: PlainResponse) {
  const size = Number(headers['content-length']);
  const condition = request.get('if-range');
  const isCurrent = !condition || condition === headers.etag || condition === headers['last-modified'];
  if (statusCode !== 200 || !size || !singleRange(request) || !isCurrent) return undefined;
  const ranges = request.range(size);
  return { size, range: Array.isArray(ranges) ? ranges[0] : undefined };
}

/** A step of a pipeline that keeps the bytes from `start` to `end`, both included. */
export function keepBytes({ start, end }: { start: number; end: number }) {
  return async function* (chunks: AsyncIterable<Buffer>) {
    let position = 0;
    for await (const chunk of chunks) {
      if (position + chunk.length > start) yield chunk.subarray(Math.max(0, start - position), end + 1 - position);
      position += chunk.length;
      if (position > end) return;
    }
  };
}
