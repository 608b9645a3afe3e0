/** Files under `wp-content/uploads`, as a web server gives them. */
import type { StudioMedia } from '../studio.ts';
import type { Reply } from './reply.ts';

export type DrawUpload = (file: StudioMedia['file']) => Promise<{ body: Buffer; contentType: string }>;

export const NOT_FOUND: Reply = {
  status: 404,
  headers: { 'content-type': 'text/plain' },
  body: Buffer.from('Not found'),
};

export function fileReply({ body, contentType }: Awaited<ReturnType<DrawUpload>>, range = ''): Reply {
  const headers = { 'content-type': contentType, 'accept-ranges': 'bytes' };
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!from && !to) return { status: 200, headers, body };

  const last = body.length - 1;
  const start = from ? Number(from) : Math.max(0, body.length - Number(to));
  const end = from && to ? Math.min(Number(to), last) : last;
  if (start > end) return { status: 416, headers: { 'content-range': `bytes */${body.length}` }, body: Buffer.of() };
  return {
    status: 206,
    headers: { ...headers, 'content-range': `bytes ${start}-${end}/${body.length}` },
    body: body.subarray(start, end + 1),
  };
}
