import { describe, expect, it, vi } from 'vitest';
import { skipAhead } from '../../e2e/support/clock.ts';
import { Cache } from './cache.ts';

const entry = (value, more = {}) => ({
  value,
  bytes: 1000,
  freshUntil: Date.now() + 60_000,
  tags: [],
  pool: 'main',
  ...more,
});
const put = (cache, key, more) => cache.fill(key, async () => entry(key, more));

function pending() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

describe('Cache', () => {
  it('evicts the least recently used when more arrives than it holds', async () => {
    const cache = new Cache(20_000);
    await put(cache, 'loved');
    for (let n = 0; n < 1000; n++) {
      await put(cache, `page ${n}`);
      cache.get('loved');
    }
    expect(cache.bytes).toBeLessThanOrEqual(20_000);
    expect(['loved', 'page 0', 'page 999'].map((key) => cache.get(key)?.value)).toEqual([
      'loved',
      undefined,
      'page 999',
    ]);
  });

  it('never evicts a main entry for a minor one', async () => {
    const cache = new Cache(50_000);
    await put(cache, 'home');
    for (let n = 0; n < 1000; n++) await put(cache, `search ${n}`, { pool: 'minor' });
    expect(['home', 'search 0', 'search 999'].map((key) => cache.get(key)?.value)).toEqual([
      'home',
      undefined,
      'search 999',
    ]);
  });

  it('keeps neither what is larger than itself nor what is not to be kept', async () => {
    const cache = new Cache(20_000);
    await put(cache, 'small');
    await put(cache, 'giant', { bytes: 30_000 });
    await put(cache, 'failure', { pool: 'none' });
    expect(['small', 'giant', 'failure'].map((key) => cache.get(key)?.value)).toEqual(['small', undefined, undefined]);
  });

  it('keeps an expired entry, also when its refresh fails', async () => {
    const cache = new Cache(20_000);
    await put(cache, 'page');
    skipAhead(3_600_000);
    await expect(cache.fill('page', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
    expect(cache.get('page').value).toBe('page');
    expect(cache.get('page').freshUntil).toBeLessThan(Date.now());
  });

  it('tells a stored undefined from a miss', async () => {
    const cache = new Cache(20_000);
    await cache.fill('nothing', async () => entry(undefined));
    expect(cache.get('nothing')).toMatchObject({ value: undefined });
  });

  it('merges concurrent misses, but keeps visitors out of background ones', async () => {
    const cache = new Cache(20_000);
    const produce = vi.fn(async () => entry('value'));
    await Promise.all([cache.fill('a', produce), cache.fill('a', produce), cache.fill('a', produce, true)]);
    expect(produce).toHaveBeenCalledTimes(1);

    void cache.fill('b', () => pending().promise, true);
    expect((await cache.fill('b', produce)).value).toBe('value');
  });

  it('drops and expires by tag', async () => {
    const cache = new Cache(20_000);
    for (const name of ['dropped', 'expired', 'kept']) await put(cache, name, { tags: ['all', name] });
    cache.drop(new Set(['dropped']));
    cache.expire(new Set(['expired']));
    expect(cache.get('dropped')).toBeUndefined();
    expect(cache.get('expired').freshUntil).toBeLessThan(Date.now());
    expect(cache.get('kept').freshUntil).toBeGreaterThan(Date.now());
  });

  it('neither keeps nor shares what was being fetched when it changed', async () => {
    const cache = new Cache(20_000);
    const [touched, untouched] = [pending(), pending()];
    const fills = [cache.fill('item', () => touched.promise), cache.fill('other', () => untouched.promise)];
    cache.drop(new Set(['item:1']));
    await cache.fill('item', async () => entry('new'));
    touched.resolve(entry('old', { tags: ['item:1'] }));
    untouched.resolve(entry('fine', { tags: ['item:2'] }));
    await Promise.all(fills);
    expect([cache.get('item').value, cache.get('other').value]).toEqual(['new', 'fine']);
  });
});
