import { expect, test } from 'vitest';
import { addressOf, button, heading, itemHrefs } from './support/actions.ts';
import { useSiteInBrowser } from './support/harness.ts';
import { LONG_ESSAY, LONG_PARAGRAPH, LONG_PARAGRAPHS, SHOW, WORKS } from './support/studio.ts';

const { open } = useSiteInBrowser();
const NO_SCRIPTS = { javaScriptEnabled: false };

test('all of a 200 KB Chinese essay is visible', async () => {
  expect(Buffer.byteLength(LONG_PARAGRAPH) * LONG_PARAGRAPHS).toBeGreaterThan(200_000);
  const { page } = await open(LONG_ESSAY, NO_SCRIPTS);
  const text = await page.locator('main').innerText();
  expect(text.split(LONG_PARAGRAPH)).toHaveLength(LONG_PARAGRAPHS + 1);
  expect(text).not.toContain('\uFFFD');
});

test('lists are paged by links', async () => {
  const { page } = await open('/en/news', NO_SCRIPTS);
  const first = await itemHrefs(page);
  await page.getByRole('link', { name: 'Next page' }).click();
  await page.waitForURL('/en/news?page=2', { waitUntil: 'domcontentloaded' });
  expect(await itemHrefs(page)).not.toContain(first[0]);
  await page.getByRole('link', { name: 'Previous page' }).click();
  await page.waitForURL('/en/news', { waitUntil: 'domcontentloaded' });
  expect(await itemHrefs(page)).toEqual(first);
});

test('filters open and apply', async () => {
  const { page } = await open(WORKS, NO_SCRIPTS);
  await page.locator('main summary', { hasText: 'Year' }).click();
  await page.locator('main a[href*="year="]:visible').first().click();
  await expect.poll(() => addressOf(page)).toContain('year=');
});

test('search is a form', async () => {
  const { page } = await open('/en/search', NO_SCRIPTS);
  await page.getByRole('searchbox').fill('test essay');
  await page.keyboard.press('Enter');
  await page.waitForURL(/q=test/, { waitUntil: 'domcontentloaded' });
  expect(await itemHrefs(page)).toContainEqual(expect.stringContaining('test-essay'));
});

test('an item offers its citation, videos and large pictures, and no button that needs a script', async () => {
  const { page } = await open(SHOW, NO_SCRIPTS);
  expect(await heading(page)).toBe('Test show');
  await page.locator('.cite summary').click();
  expect(await page.locator('.cite-text').first().innerText()).toContain('Test show');
  expect(await button(page, 'Share').count()).toBe(0);
  expect(await page.locator('.video-box').first().getAttribute('href')).toContain('youtube.com/watch');
  const picture = await page.request.get(await page.locator('a[data-zoom]').first().getAttribute('href'));
  expect(picture.headers()['content-type']).toBe('image/jpeg');
});
