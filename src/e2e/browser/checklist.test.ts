import fs from 'node:fs';
import { expect, test } from 'vitest';
import { addressOf, arrive, button, itemHrefs } from './support/actions.ts';
import { PHONE, useSiteInBrowser } from './support/harness.ts';
import { WORKS } from './support/studio.ts';

const { open, site } = useSiteInBrowser();
const KEY = 'studio-site.selection';
const marks = (page) => page.locator('.select-mark');
const tray = (page) => page.locator('.tray [role=status]');
const titles = (page) => page.locator('.checklist-title').allInnerTexts();
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).works, KEY);
const storing = (value) => ({
  prepare: (page) => page.addInitScript(([key, text]) => (localStorage[key] ??= text), [KEY, value]),
});
const someWorks = () =>
  site().demo.studio.posts.filter(
    ({ type, lang, status, password }) => type === 'works' && lang === 'en' && status === 'publish' && !password,
  );

test('a selection survives a reload and the language switch, is shared by tabs, and can be reordered', async () => {
  const { page, errors, requests } = await open(WORKS);
  expect(requests.filter((url) => /Tray|Checklist/.test(url))).toEqual([]);
  const names = await page.locator('.wall-title').allInnerTexts();
  for (const at of [2, 0]) await marks(page).nth(at).click();
  await page.reload();
  await expect.poll(() => tray(page).innerText()).toBe('2 works selected');

  const other = await page.context().newPage();
  await other.goto('/zh/works/all');
  await expect.poll(() => other.locator('.select-mark[aria-pressed=true]').count()).toBe(2);
  await marks(other).nth(1).click();
  await expect.poll(() => tray(page).innerText()).toBe('3 works selected');

  await arrive(page, () => page.getByRole('link', { name: 'Open checklist' }).click());
  expect(await titles(page)).toEqual([names[2], names[0], names[1]]);
  await button(page, `Move up: ${names[0]}`).click();
  await button(page, `Remove: ${names[1]}`).click();
  await expect.poll(async () => addressOf(page)).toBe(`/en/checklist?works=${await stored(page)}`);
  expect(await titles(page)).toEqual([names[0], names[2]]);
  await expect.poll(() => tray(other).innerText()).toBe('已选 2 件作品');
  expect(errors).toEqual([]);
});

test('a selection of version 1 opens whole, with its withdrawn work reported', async () => {
  const fixture = fs.readFileSync(new URL('../../ui/works/fixtures/selection-v1.json', import.meta.url), 'utf8');
  const { page } = await open('/en/checklist', storing(fixture));
  await page.getByText('1 work in this checklist is missing').waitFor();
  expect(addressOf(page)).toBe(`/en/checklist?works=${JSON.parse(fixture).works}`);
  expect(await titles(page)).toHaveLength(1);
});

test('a list that was sent leaves the visitor’s own selection alone, until it is added', async () => {
  const [own, first, second] = someWorks();
  const selection = JSON.stringify({ version: 1, works: [own.id] });
  const { page } = await open(`/en/checklist?works=${first.id},${second.id}`, storing(selection));
  await button(page, `Remove: ${first.title}`).click();
  await expect.poll(() => addressOf(page)).toBe(`/en/checklist?works=${second.id}`);
  expect(await stored(page)).toEqual([own.id]);
  await button(page, 'Add to my selection').click();
  expect(await stored(page)).toEqual([own.id, second.id]);
});

test('offline, a change reaches the downloads and views at once, and the address with the connection', async () => {
  const [first, second] = someWorks();
  const { page } = await open(`/en/checklist?works=${first.id},${second.id}`);
  await page.context().setOffline(true);
  await button(page, `Remove: ${first.title}`).click();
  await page.getByText('The link could not be updated').waitFor();
  const links = await page.locator('.checklist-tools a').evaluateAll((all) => all.map(({ href }) => href));
  expect(new Set(links.map((href) => new URL(href).searchParams.get('works')))).toEqual(new Set([`${second.id}`]));
  await page.context().setOffline(false);
  await expect.poll(() => addressOf(page)).toBe(`/en/checklist?works=${second.id}`);
});

test('a work that is selected offline is shown with the connection', async () => {
  const { page } = await open(WORKS);
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent('requestfailed', (one) => /Tray/.test(one.url())), marks(page).first().click()]);
  await page.context().setOffline(false);
  await expect.poll(() => tray(page).innerText()).toBe('1 work selected');
});

test('a full selection says so, and takes no more', async () => {
  const works = Array.from({ length: 200 }, (_, at) => 800_000 + at);
  const { page } = await open(WORKS, storing(JSON.stringify({ version: 1, works })));
  await marks(page).first().click();
  await expect.poll(() => tray(page).innerText()).toContain('That is the limit');
  expect(await stored(page)).toEqual(works);
});

test.each([true, false])('on a phone, a range is typed into the sheet, with scripts: %s', async (javaScriptEnabled) => {
  const { page } = await open(`${WORKS}?view=table`, { ...PHONE, javaScriptEnabled });
  const before = await page.locator('tbody tr').count();
  await page.getByText('Filter and sort').click();
  await page.locator('.dropdown-size summary').click();
  await page.getByLabel('Width (cm) from').fill('150 cm');
  await button(page, 'Apply').click();
  await page.getByRole('link', { name: 'Remove filter: Width from 150 cm' }).waitFor();
  expect(await page.locator('tbody tr').count()).toBeLessThan(before);
});

test('to scale, a centimetre is as long in every work and in the figure', async () => {
  const { page } = await open(`${WORKS}?view=scale&sort=size`);
  expect((await itemHrefs(page)).length).toBeGreaterThan(20);
  const scales = await page.locator('.scale li').evaluateAll((all) =>
    all.flatMap((work) => {
      const [height, width] = work.querySelector('.note').textContent.match(/[\d.]+/g);
      const box = work.querySelector('.picture').getBoundingClientRect();
      const figure = /auto ([\d.]+)px/.exec(
        getComputedStyle(work.querySelector('.scale-label'), '::before').backgroundSize,
      );
      return [box.height / height, box.width / width, figure[1] / 170];
    }),
  );
  expect(Math.max(...scales) / Math.min(...scales)).toBeLessThan(1.01);
});
