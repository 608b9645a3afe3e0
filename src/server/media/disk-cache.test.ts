import { readdir, readFile, rm, truncate, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createDiskCache } from './disk-cache.ts';
import { plain, recordLog, startHost, startMedia, temporaryFolder } from './test-support.ts';

const png = await plain(400, 300).png().toBuffer();
const ADDRESS = '/img/w360/uploads/a.png.jpg';
const SOON = { timeout: 15_000 };

describe('the picture cache', () => {
  it('serves what another process, or an earlier run, has made', async () => {
    const cms = await startHost(png);
    const first = await startMedia(cms);
    const made = await first.get(ADDRESS);
    const second = await startMedia(cms, { cacheDir: first.cacheDir });
    expect(await second.get(ADDRESS)).toMatchObject({ body: made.body, headers: { etag: made.headers.etag } });
    expect(cms.requests).toHaveLength(1);
  });

  it.each([
    ['its folder is removed', (folder) => rm(folder, { recursive: true })],
    ['a file is emptied', async (folder) => truncate(join(folder, (await readdir(folder))[0]))],
  ])('recovers when %s', async (_name, damage) => {
    const cms = await startHost(png);
    const { get, cacheDir } = await startMedia(cms);
    const { body } = await get(ADDRESS);
    await damage(cacheDir);
    expect((await get(ADDRESS)).body).toEqual(body);
    const [name] = await readdir(cacheDir);
    expect(await readFile(join(cacheDir, name))).toEqual(body);
  });

  it('warns once and works from memory when its folder cannot be made', async () => {
    const file = join(await temporaryFolder(), 'file');
    await writeFile(file, '');
    const cms = await startHost(png);
    const { get, lines } = await startMedia(cms, { cacheDir: join(file, 'cache') });
    expect([(await get(ADDRESS)).status, (await get(ADDRESS)).status]).toEqual([200, 200]);
    expect(cms.requests).toHaveLength(1);
    expect(lines).toMatchObject([{ level: 'warn', event: 'media.cache-failed' }]);
  });

  it('drops the least recently used pictures, and nothing that is not its own', async () => {
    const folder = await temporaryFolder();
    await writeFile(join(folder, 'notes.txt'), Buffer.alloc(5000));
    const earlier = createDiskCache(folder, 1e6, recordLog().log);
    for (const key of ['used', 'unused']) await earlier.write(key, Buffer.alloc(400));
    for (const name of await readdir(folder)) await utimes(join(folder, name), 1000, 1000);

    const cache = createDiskCache(folder, 1000, recordLog().log);
    await cache.read('used');
    await cache.write('new', Buffer.alloc(400));
    await expect.poll(() => readdir(folder), SOON).toHaveLength(3);
    const sizes = await Promise.all(['used', 'unused', 'new'].map(async (key) => (await cache.read(key))?.length));
    expect(sizes).toEqual([400, undefined, 400]);
    expect(await readdir(folder)).toContain('notes.txt');
  });

  it('keeps to its size while several writers share the folder', async () => {
    const folder = await temporaryFolder();
    const { log, lines } = recordLog();
    const fill = async (writer) => {
      const cache = createDiskCache(folder, 10_000, log);
      for (let index = 0; index < 30; index++) await cache.write(`${writer}${index}`, Buffer.alloc(1000));
    };
    await Promise.all(['a', 'b', 'c'].map(fill));
    await expect.poll(async () => (await readdir(folder)).length, SOON).toBeLessThanOrEqual(10);
    expect(lines).toEqual([]);
  });
});
