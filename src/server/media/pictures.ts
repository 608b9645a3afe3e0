import { createHash } from 'node:crypto';
import type { Request, Response } from 'express';
import PQueue from 'p-queue';
import { type PictureAddress, parsePicturePath, type Sources } from './address.ts';
import type { DiskCache } from './disk-cache.ts';
import type { Limits } from './limits.ts';
import { createMisses } from './misses.ts';
import { createOriginals } from './originals.ts';
import { recipe, resize } from './resize.ts';

/** WordPress gives an edited picture a new name, so an address keeps its picture. */
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';

export function createPictureHandler(sources: Sources, cache: DiskCache, limits: Limits) {
  const withOriginal = createOriginals(sources, limits);
  const unlessMissed = createMisses(limits.missMs);
  const resizes = new PQueue({ concurrency: limits.resizesAtOnce });
  const underWay = new Map<string, Promise<Buffer>>();

  async function readOrMake(key: string, { original, preset, format }: PictureAddress): Promise<Buffer> {
    const cached = await cache.read(key);
    if (cached) return cached;
    const resizeInTurn = (bytes: Buffer) =>
      resizes.add(() => resize(bytes, preset, format, limits.pixels), { throwOnTimeout: true });
    const made = await unlessMissed(original, () => withOriginal(original, resizeInTurn));
    await cache.write(key, made);
    return made;
  }

  function pictureAt(address: PictureAddress): Promise<Buffer> {
    const key = `${recipe(address.preset, address.format)} ${address.original.href}`;
    const picture = underWay.get(key) ?? readOrMake(key, address).finally(() => underWay.delete(key));
    underWay.set(key, picture);
    return picture;
  }

  return async (request: Request, response: Response): Promise<void> => {
    const address = parsePicturePath(request.path.slice(1), sources);
    const body = await pictureAt(address);
    response
      .type(address.format === 'avif' ? 'image/avif' : 'image/jpeg')
      .set({ 'Cache-Control': KEEP_FOR_A_YEAR, ETag: `"${createHash('sha1').update(body).digest('base64url')}"` })
      .send(body);
  };
}
