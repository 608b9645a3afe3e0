import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { detailPath } from '../../content/paths.ts';
import { read } from './crawl.ts';
import { demoStudio, type Setting, save, startSiteOnWordPress } from './setting.ts';

const SOON = { timeout: 60_000, interval: 250 };
const NEWS = '/en/news';

let setting: Setting;

const open = (path) => read(setting.site, path);
const textOf = async (path) => (await open(path)).text;
const statusOf = async (path) => (await open(path)).status;
const pathOf = ({ lang, type, slug }) => detailPath(lang, { kind: type, slug });

/** Newest first. */
const published = (type) =>
  setting.studio.posts
    .filter((post) => post.type === type && post.lang === 'en' && post.status === 'publish' && !post.password)
    .sort((a, b) => b.date.localeCompare(a.date));

beforeAll(async () => {
  setting = await startSiteOnWordPress(demoStudio(), { CATALOGUE_POLL_SECONDS: '1' });
  await setting.site.settled();
});
afterAll(() => setting?.close());

describe('with no webhook', () => {
  test('an edit shows on the item and in its list, both already cached', async () => {
    const [post] = published('news');
    for (const path of [pathOf(post), NEWS]) expect(await statusOf(path)).toBe(200);
    await save(setting.wordpress, { posts: [{ ...post, title: 'Ink & "Paper"' }] });
    for (const path of [pathOf(post), NEWS]) await expect.poll(() => textOf(path), SOON).toContain('Ink &amp; “Paper”');
  });

  test('a new item is listed, and its address is no longer a 404', async () => {
    const id = 900_000;
    const post = { ...published('news')[0], id, translations: { en: id }, slug: 'fresh', title: 'Fresh off the press' };
    expect(await statusOf(pathOf(post))).toBe(404);
    await save(setting.wordpress, { posts: [post] });
    for (const path of [pathOf(post), NEWS]) await expect.poll(() => textOf(path), SOON).toContain(post.title);
  });

  test('an unpublished item leaves its address, its list and the pages that name it', async () => {
    const show = published('exhibition').find(({ relations }) => relations.related_works?.length);
    const work = published('works').find(({ id }) => show.relations.related_works.includes(id));
    const slugIn = (taxonomy) => setting.studio.terms.find(({ id }) => work.terms[taxonomy].includes(id)).slug;
    const holders = [pathOf(show), `/en/works/all?year=${slugIn('works_category_time')}`];
    // A card's link has the category in it, unlike one that an editor typed in a body, which stays.
    const link = `/${slugIn('works_category')}/${work.slug}"`;
    expect(await statusOf(pathOf(work))).toBe(200);
    for (const path of holders) expect(await textOf(path)).toContain(link);

    // Its translation goes too, or that would be shown in its place.
    const versions = setting.studio.posts.filter(({ id }) => Object.values(work.translations).includes(id));
    await save(setting.wordpress, { posts: versions.map((version) => ({ ...version, status: 'draft' })) });
    await expect.poll(() => statusOf(pathOf(work)), SOON).toBe(404);
    for (const path of holders) await expect.poll(() => textOf(path), SOON).not.toContain(link);
  });
});

test('without its database, held pages stay and others are 503, until it is back', async () => {
  const { wordpress } = setting;
  const [held, unopened] = published('literature').map(pathOf);
  const heldPaths = ['/en', '/zh/exhibition', held];
  const titles = () =>
    Promise.all(heldPaths.map(open)).then((pages) => pages.map((page) => [page.status, page.titles]));
  const before = await titles();
  expect(before.map(([status]) => status)).toEqual([200, 200, 200]);

  await wordpress.stopDatabase();
  await expect.poll(async () => (await wordpress.calls()).at(-1).status, SOON).toBe(500);
  const failed = await open(unopened);
  expect(failed.status).toBe(503);
  expect(failed.text).not.toMatch(/database/i);
  expect(await titles()).toEqual(before);
  expect(await statusOf('/healthz')).toBe(200);

  await wordpress.startDatabase();
  await expect.poll(() => statusOf(unopened), SOON).toBe(200);
});
