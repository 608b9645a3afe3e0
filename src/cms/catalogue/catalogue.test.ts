import { describe, expect, it, onTestFinished } from 'vitest';
import { skipAhead } from '../../e2e/support/clock.ts';
import { pageCalls, postsOf, settledSite } from '../../e2e/support/fixtures.ts';
import { startSite } from '../../e2e/support/site.ts';
import { pageAt, visit } from '../../e2e/support/visit.ts';

const env = { CATALOGUE_POLL_SECONDS: '1' };
const soon = (read) => expect.poll(read, { timeout: 20_000 });
const textAt = async (site, path) => (await visit(site, path)).text;
const pathOf = (post) => `/en/${post.type}/detail/${post.slug}`;
const changes = (site) => site.logs.filter(({ event }) => event === 'catalogue.changed').length;

async function change(site, edit) {
  const before = changes(site);
  edit();
  await soon(() => changes(site)).toBeGreaterThan(before);
}

describe('a change in the service', () => {
  it('shows on the first visit to every page that it touches, even a week later, and costs the others nothing', async () => {
    const site = await settledSite({ env });
    const [work] = postsOf(site.demo, 'works');
    const untouched = pathOf(postsOf(site.demo, 'works').at(-1));
    const touched = [pathOf(work), '/en', '/en/works/all', '/_data/en/works/all', '/en/chronology'];
    for (const path of [...touched, untouched]) await visit(site, path);

    await change(site, () => site.demo.savePost({ ...work, title: 'Quartz Hour' }));
    site.demo.calls.length = 0;
    await visit(site, untouched);
    expect(pageCalls(site.demo)).toEqual([]);
    skipAhead(7 * 86_400_000);
    for (const path of touched) expect(await textAt(site, path), path).toContain('Quartz Hour');
  });

  it('adds a new item to its list, its neighbour and the items it names', async () => {
    const site = await settledSite({ env });
    const [newest] = postsOf(site.demo, 'works');
    const [named] = postsOf(site.demo, 'publication');
    const date = newest.date.replace(/T.*/, 'T23:59:59');
    const added = {
      ...newest,
      id: 900_001,
      slug: 'brand-new',
      title: 'Brand New',
      date,
      translations: { en: 900_001 },
      relations: { related_publication: [named.id] },
    };
    const pages = ['/en/works/all', pathOf(newest), pathOf(named), '/sitemap.xml'];
    for (const path of pages) expect(await textAt(site, path)).not.toContain('brand-new');
    expect((await visit(site, pathOf(added))).status).toBe(404);

    await change(site, () => site.demo.savePost(added));
    for (const path of pages) expect(await textAt(site, path), path).toContain('brand-new');
    expect((await visit(site, pathOf(added))).status).toBe(200);
  });

  it.each([
    ['unpublished', (demo, post) => demo.savePost({ ...post, status: 'draft' })],
    ['protected', (demo, post) => demo.savePost({ ...post, password: 'secret' })],
    ['deleted', (demo, post) => demo.deletePost(post.id)],
  ])('removes an item that was %s from every page', async (_, remove) => {
    const site = await settledSite({ env });
    const show = postsOf(site.demo, 'exhibition').find(({ relations }) => relations.related_works?.length > 2);
    const work = postsOf(site.demo, 'works').find(({ id }) => show.relations.related_works.includes(id));
    // A link that an editor wrote in the body would stay.
    await change(site, () => site.demo.savePost({ ...show, content: '' }));
    const pages = [pathOf(show), `/_data${pathOf(show)}`, `/en/search?q=${work.title}`];
    for (const path of pages) expect(await textAt(site, path), path).toContain(`/${work.slug}"`);
    expect((await visit(site, pathOf(work))).status).toBe(200);

    await change(site, () => remove(site.demo, work));
    for (const path of pages) expect(await textAt(site, path), path).not.toContain(`/${work.slug}"`);
    expect((await visit(site, pathOf(work))).status).toBe(404);
  });

  it('reloads a filter list when an item gets a term that no item had', async () => {
    const site = await settledSite({ env });
    const { studio } = site.demo;
    const isUsed = (id) => studio.posts.some((post) => post.terms.works_category?.includes(id));
    const unused = studio.terms.find(
      ({ id, taxonomy, lang }) => taxonomy === 'works_category' && lang === 'en' && !isUsed(id),
    );
    const [work] = postsOf(site.demo, 'works');
    await visit(site, '/en/works/all');
    await change(site, () => site.demo.savePost({ ...work, terms: { works_category: [unused.id] } }));
    site.demo.calls.length = 0;
    expect((await pageAt(site, '/en/works/all')).data.tabs.at(-1)).toMatchObject({ label: unused.name, count: 1 });
    expect(site.demo.calls.some(({ url }) => url.startsWith('/wp/v2/works_category?'))).toBe(true);
  });
});

describe('the catalogue', () => {
  it('asks each type one small question while nothing changes, and sweeps every 15 minutes anyway', async () => {
    const { demo } = await settledSite({ env });
    demo.calls.length = 0;
    await soon(() => demo.calls.length).toBeGreaterThanOrEqual(16);
    expect(demo.calls.filter(({ url }) => !/orderby=modified.*per_page=1$/.test(url))).toEqual([]);
    skipAhead(15 * 60_000);
    await soon(() => demo.calls.some(({ url }) => url.includes('orderby=id'))).toBe(true);
    expect(demo.calls.filter(({ url }) => url.includes('include='))).toEqual([]);
  });

  it('holds up neither the start nor a page', async () => {
    const site = await startSite({ prepare: (demo) => demo.setFault('hang', /orderby=modified/) });
    onTestFinished(site.close);
    const { data } = await pageAt(site, '/en/works/all');
    expect(site.health().catalogue.ready).toBe(false);
    expect(data.list.items).toHaveLength(10);
    expect(data.tabs[1].count).toBeUndefined();
  });

  it('adds its counts to pages made before it was ready', async () => {
    const site = await startSite({ env, prepare: (demo) => demo.setFault('error', /orderby=modified/) });
    onTestFinished(site.close);
    expect((await pageAt(site, '/en/works/all')).data.tabs[1].count).toBeUndefined();
    await site.demo.setFault(undefined);
    await site.settled();
    expect((await pageAt(site, '/en/works/all')).data.tabs[1].count).toBeGreaterThan(0);
  });

  it('reads in smaller batches when answers are too large', async () => {
    const whole = await settledSite();
    const site = await settledSite({ prepare: (demo) => demo.setFault('huge', /works\?.*include=.*per_page=100$/) });
    expect(site.demo.calls.some(({ url }) => /works\?.*include=.*per_page=50$/.test(url))).toBe(true);
    expect(site.health().catalogue.items).toBe(whole.health().catalogue.items);
  });

  it('is ready without a minor type that fails, and adds it later', async () => {
    const site = await settledSite({ env, prepare: (demo) => demo.setFault('error', /v2\/biz/) });
    expect(await textAt(site, '/sitemap.xml')).not.toContain('/en/brand/');
    await site.demo.setFault(undefined);
    await soon(() => textAt(site, '/sitemap.xml')).toContain('/en/brand/');
  });

  it('drops an item that was published and withdrawn between two looks', async () => {
    const site = await settledSite({ env });
    await site.demo.setFault('error', /orderby=modified/);
    const slip = { ...postsOf(site.demo, 'news')[0], id: 900_002, slug: 'slip' };
    site.demo.savePost(slip);
    expect([(await visit(site, pathOf(slip))).status, await textAt(site, '/en/news')]).toEqual([
      200,
      expect.stringContaining('/slip"'),
    ]);
    site.demo.deletePost(slip.id);
    await site.demo.setFault(undefined);
    await soon(async () => (await visit(site, pathOf(slip))).status).toBe(404);
    expect(await textAt(site, '/en/news')).not.toContain('/slip"');
  });

  it('skips and logs an item that the service cannot answer for, until it can', async () => {
    let id;
    const site = await settledSite({
      env,
      prepare(demo) {
        id = postsOf(demo, 'news')[0].id;
        return demo.setFault('error', new RegExp(`include=([\\d,]+,)?${id}\\b`));
      },
    });
    expect(site.logs.find(({ event }) => event === 'catalogue.skipped')).toMatchObject({ id });
    expect((await pageAt(site, '/en/news')).data.tabs[0].count).toBe(postsOf(site.demo, 'news').length - 1);
    await change(site, () => site.demo.setFault(undefined));
    expect((await pageAt(site, '/en/news')).data.tabs[0].count).toBe(postsOf(site.demo, 'news').length);
  });
});
