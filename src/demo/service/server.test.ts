import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { recordedStudio } from './recorded-studio.ts';
import { type DemoService, startService } from './server.ts';

const RECORDED = new URL('../../cms/recorded/', import.meta.url);
const recording = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, RECORDED), 'utf8'));
const callOf = (name) => /wp-json(\S*)/.exec(recording(name).request)[1];

const drawUpload = async () => ({ body: Buffer.from('0123456789'), contentType: 'image/jpeg' });
const start = (more) => startService({ studio: recordedStudio(), drawUpload, ...more });

let service: DemoService;
const ask = (path, init) => fetch(service.url + path, init);
const json = async (path) => (await ask(path)).json();
const one = async (route, id, fields = '') => (await json(`/wp/v2/${route}?include=${id}&_fields=${fields}`))[0];
const LIST = '/wp/v2/works?_fields=id';
const idsOf = async (path) => (await json(path)).map(({ id }) => id);

beforeEach(async () => {
  service = await start();
});
afterEach(() => service.close());

/** Where our value is of another kind than the recorded one, or has a key that it lacks. `false` is Pods' nothing. */
function differences(ours, real, path = '') {
  if (ours === false || real === false || path.endsWith('.translations')) return [];
  if (Array.isArray(ours) && Array.isArray(real)) {
    return ours.length && real.length ? differences(ours[0], real[0], `${path}[0]`) : [];
  }
  if (typeof ours !== typeof real || Array.isArray(ours) !== Array.isArray(real)) return [path];
  if (typeof ours !== 'object' || ours === null) return [];
  return Object.keys(ours).flatMap((key) => differences(ours[key], real[key], `${path}.${key}`));
}

describe('beside the recordings of a real WordPress', () => {
  const lists =
    /^(terms-(?!order|lang-cn)|banner-(home|works)|menu-|include-orderby|list-(works-page|page-|per-page|news\.|biz|exhibition|order-upper)|media-include\.|route-)/;
  const names = readdirSync(RECORDED).flatMap((file) => (lists.test(file) ? file.replace('.json', '') : []));

  test.each(names)('%s has the same status and shape', async (name) => {
    const real = recording(name);
    const response = await ask(callOf(name));
    const body = await response.json();
    expect([response.status, body.code]).toEqual([real.status, real.body.code]);
    expect(body.length === 0).toBe(real.body.length === 0);
    expect(response.headers.has('x-wp-total')).toBe('x-wp-total' in real.headers);
    expect(differences(body, real.body)).toEqual([]);
    if (callOf(name).includes('_fields')) {
      const keys = (answer) => Object.keys([answer].flat()[0] ?? {}).sort();
      expect(keys(body)).toEqual(keys(real.body));
    }
  });

  test('escapes titles and names alike', async () => {
    expect(await json('/wp/v2/works?include=100&_fields=title')).toEqual([
      { title: recording('item-by-id').body.title },
    ]);
    expect(await json('/wp/v2/works_category?_fields=name')).toContainEqual({ name: 'Paper &amp; Print' });
  });

  test('has nothing for a dotted name inside a list, or inside a file’s details', async () => {
    expect(await json('/wp/v2/works?include=100&_fields=gallery.guid')).toEqual([{ gallery: [] }]);
    expect(await json('/wp/v2/media?include=96&_fields=id,media_details.width')).toEqual([{ id: 96 }]);
  });

  test('gives posts of one date in no fixed order', async () => {
    const [first] = service.studio.posts;
    service.savePost({ ...first, id: 900 });
    expect(await idsOf('/wp/v2/works')).not.toEqual(await idsOf('/wp/v2/works'));
  });

  test('free Polylang filters terms but not posts, and adds no fields', async () => {
    await service.close();
    service = await start({ polylang: 'free' });
    expect(await json('/wp/v2/pages?lang=en&_fields=id,lang,translations')).toEqual([{ id: 132 }, { id: 133 }]);
    expect(await json('/wp/v2/works_category?lang=zh&_fields=id,lang')).toEqual([{ id: 96 }]);
  });
});

describe('content', () => {
  test('hides a protected body in the post and leaks it in related rows', async () => {
    expect(await one('news', 121, 'content,excerpt.protected')).toEqual({
      content: { rendered: '', protected: true },
      excerpt: { protected: true },
    });
    expect((await one('news', 119)).related_news[0].post_content).toBe('Body behind the password.');
  });

  test('related rows include drafts', async () => {
    const { related_works: rows } = await one('exhibition', 122);
    expect(rows.map((row) => `${row.ID} ${row.post_status}`)).toEqual(['100 publish', '101 publish', '114 draft']);
  });

  test('bodies name the real host', async () => {
    const { content } = await one('works', 100);
    expect(content.rendered).toContain(`href="${service.url.replace('wp-json', 'en/about/')}"`);
  });

  test('edits show at once, the latest first', async () => {
    const [first] = service.studio.posts;
    const latest = '/wp/v2/works?orderby=modified&per_page=2';
    service.savePost({ ...first, id: 900 });
    service.savePost({ ...first, id: 800 });
    expect(await idsOf(latest)).toEqual([800, 900]);
    service.savePost({ ...first, id: 800, status: 'draft' });
    service.deletePost(900);
    expect(await idsOf(latest)).toEqual([100, 101]);
  });

  test('a menu has an id, and children only where there are some', async () => {
    const menu = await json('/menus/v1/menus/main-nav-en');
    expect(menu.term_id).toBeGreaterThan(0);
    expect(menu.items.map((item) => item.child_items?.[0].slug)).toEqual(['paper', undefined, undefined]);
  });
});

describe('uploads', () => {
  const upload = (path, init) => fetch(service.url.replace('wp-json', `wp-content/uploads/${path}`), init);

  test.each([
    ['bytes=2-4', 206, '234'],
    ['bytes=8-', 206, '89'],
    ['bytes=-3', 206, '789'],
    ['bytes=10-', 416, ''],
    ['pages=1', 200, '0123456789'],
  ])('Range: %s', async (range, status, text) => {
    const response = await upload('2022/11/十示-02.jpg', { headers: { range } });
    expect([response.status, await response.text()]).toEqual([status, text]);
  });

  test('HEAD gives the length, and an unknown file is not found', async () => {
    expect((await upload('2022/11/hall.jpg', { method: 'HEAD' })).headers.get('content-length')).toBe('10');
    expect((await upload('2022/11/%zz.jpg')).status).toBe(404);
  });

  test('suffer a fault only when it names them', async () => {
    await service.setFault('error');
    expect((await upload('2022/11/hall.jpg')).status).toBe(200);
    await service.setFault('error', /hall/);
    expect((await upload('2022/11/hall.jpg')).status).toBe(500);
    expect((await ask(LIST)).status).toBe(200);
  });
});

describe('controls', () => {
  test.each([
    ['too-many', 429, /too_many/],
    ['error', 500, /internal_server_error/],
    ['maintenance', 503, /wp_die/],
    ['html', 200, /^<!DOCTYPE/],
    ['php-warning', 200, /^<br.*Warning.*\n\[\{"id/s],
    ['bom', 200, /^\uFEFF\[\{"id/],
  ])('%s', async (fault, status, text) => {
    await service.setFault(fault);
    const response = await ask(LIST);
    expect(response.status).toBe(status);
    expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(text);
  });

  test.each(['refuse', 'hang', 'reset', 'drip'])('%s gives no whole answer until it is lifted', async (fault) => {
    await service.setFault(fault);
    await expect(ask(LIST, { signal: AbortSignal.timeout(400) }).then((response) => response.text())).rejects.toThrow();
    await service.setFault(undefined);
    expect((await ask(LIST)).status).toBe(200);
  });

  test('huge sends 100 MB', async () => {
    await service.setFault('huge');
    let bytes = 0;
    for await (const chunk of (await ask(LIST)).body) bytes += chunk.length;
    expect(Math.floor(bytes / 2 ** 20)).toBe(100);
  });

  test('calls are delayed, counted and noted', async () => {
    service.setLatency(60);
    await ask('/wp/v2/works?page=9');
    const [call] = service.calls;
    expect([service.callCount, call.url, call.status]).toEqual([1, '/wp/v2/works?page=9', 400]);
    expect(call.endedAt - call.startedAt).toBeGreaterThanOrEqual(50);
  });
});
