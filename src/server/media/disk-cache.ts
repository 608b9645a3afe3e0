import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Log } from '../../content/log.ts';

/** Finished files, and those still being written or left by a crash. Nothing else in the folder is touched. */
const OUR_FILE = /^[0-9a-f]{64}\.picture(\.[0-9a-f-]{36})?$/;

/** A process sweeps each time it has written this share of the limit, and leaves room for two such shares. */
const SWEEP_SHARE = 0.05;
const FALLBACK_BYTES = 32 * 1024 * 1024;
const WARNING_INTERVAL_MS = 60_000;

const isAbsent = (error: unknown) => error instanceof Error && 'code' in error && error.code === 'ENOENT';

/**
 * The folder is the only record, and a file's time is its last use, so processes can share the cache and restart
 * without telling one another. Neither method rejects: a picture that cannot be stored is kept in memory.
 */
export function createDiskCache(folder: string, maxBytes: number, log: Log) {
  const fallback = new LRUCache<string, Buffer>({ maxSize: FALLBACK_BYTES, sizeCalculation: (body) => body.length });
  const fileOf = (key: string) => join(folder, `${createHash('sha256').update(key).digest('hex')}.picture`);
  // Starting full makes the first write sweep whatever earlier runs have left.
  let unsweptBytes = maxBytes;
  let sweeping = false;
  let warnedAt = -Infinity;

  function warn(error: unknown): undefined {
    if (performance.now() - warnedAt < WARNING_INTERVAL_MS) return;
    warnedAt = performance.now();
    log.warn({ event: 'media.cache-failed', folder, err: error }, 'The picture cache folder cannot be used');
  }

  /** Another process may have swept the file away. */
  const warnUnlessAbsent = (error: unknown) => (isAbsent(error) ? undefined : warn(error));

  async function removeLeastUsed(): Promise<void> {
    const files = [];
    for (const name of (await readdir(folder)).filter((entry) => OUR_FILE.test(entry))) {
      const path = join(folder, name);
      const stats = await stat(path).catch(warnUnlessAbsent);
      if (stats) files.push({ path, size: stats.size, usedAt: stats.mtimeMs });
    }
    let room = maxBytes * (1 - 2 * SWEEP_SHARE);
    for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
      room -= size;
      if (room < 0) await rm(path, { force: true });
    }
  }

  async function sweepWhenDue(): Promise<void> {
    while (!sweeping && unsweptBytes > maxBytes * SWEEP_SHARE) {
      sweeping = true;
      unsweptBytes = 0;
      await removeLeastUsed().catch(warnUnlessAbsent);
      sweeping = false;
    }
  }

  async function read(key: string): Promise<Buffer | undefined> {
    const file = fileOf(key);
    const body = await readFile(file).catch(warnUnlessAbsent);
    // A power cut can leave an empty file.
    if (!body?.length) return fallback.get(key);
    const now = new Date();
    await utimes(file, now, now).catch(warnUnlessAbsent);
    return body;
  }

  async function write(key: string, body: Buffer): Promise<void> {
    const file = fileOf(key);
    const draft = `${file}.${randomUUID()}`;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, body);
      await rename(draft, file);
    } catch (error) {
      warn(error);
      fallback.set(key, body);
      await rm(draft, { force: true }).catch(warn);
    }
    unsweptBytes += body.length;
    void sweepWhenDue();
  }

  return { read, write };
}

export type DiskCache = ReturnType<typeof createDiskCache>;
