import { expect, test } from 'vitest';
import { addressOf, arrive, button, go, hasFocus, heading, nextFrames } from './support/actions.ts';
import { hydrated, PHONE, useSiteInBrowser } from './support/harness.ts';
import { CAPTION, NEWS, SHOW, WORKS } from './support/studio.ts';

const { open } = useSiteInBrowser();
const zoomLink = (page) => page.locator('a[data-zoom]').first();
const counter = (page) => page.locator('.pswp__counter').innerText();
const slide = (page) => page.locator('.pswp__item[aria-hidden=false] img.pswp__img:not(.pswp__img--placeholder)');
const slideWidth = async (page) => Math.round((await slide(page).boundingBox()).width);
const closed = (page) => page.waitForSelector('.pswp', { state: 'detached' });

async function openViewer(page) {
  await zoomLink(page).locator('img[data-state=loaded]').waitFor();
  await zoomLink(page).click();
  await slide(page).evaluate((picture) => picture.decode());
  await nextFrames(page);
}

test('pictures that settle before hydration, and after it, are marked; a failed one is tried once', async () => {
  const { page, requests } = await open('/en/search');
  await page.route('**/img/**/test-1.*', (route) => route.abort());
  const script = new Promise((resolve) => page.route('**/assets/site-*.js', resolve));
  await page.goto(SHOW, { waitUntil: 'commit' });
  const [good, bad] = [0, 1].map((at) => page.locator(`main img[src*="test-${at}."]`).first());
  await bad.scrollIntoViewIfNeeded();
  for (const picture of [good, bad]) await expect.poll(() => picture.evaluate(({ complete }) => complete)).toBe(true);
  await (await script).continue();
  await hydrated(page);
  const states = () => Promise.all([good, bad].map((picture) => picture.getAttribute('data-state')));
  expect(await states()).toEqual(['loaded', 'failed']);
  expect(await bad.evaluate((picture) => getComputedStyle(picture).backgroundImage)).toContain('svg');
  expect(requests.filter((url) => url.includes('test-1.'))).toHaveLength(1);

  await go(page, '/en/search');
  await go(page, SHOW);
  await bad.scrollIntoViewIfNeeded();
  await expect.poll(states).toEqual(['loaded', 'failed']);
});

test('a phone stops at the mobile presets', async () => {
  const { page, requests } = await open(WORKS, { ...PHONE, deviceScaleFactor: 3 });
  await page.waitForSelector('.paged-list img[data-state=loaded]');
  const presets = new Set(requests.flatMap((url) => url.match(/\/img\/(\w+)\//)?.[1] ?? []));
  expect(['w240h170', 'w360h240', 'w360', 'w960']).toEqual(expect.arrayContaining([...presets]));
});

test('the viewer is fetched on first use, shows captions as text and works by keyboard', async () => {
  const { page, requests, errors } = await open(SHOW);
  expect(requests.filter((url) => url.includes('/assets/viewer'))).toEqual([]);
  await openViewer(page);
  expect(await page.getByRole('dialog', { name: 'Picture viewer' }).isVisible()).toBe(true);
  expect(await slide(page).getAttribute('src')).toMatch(/\/img\/zoom\/.*test-0\.jpg\.avif$/);
  expect(await page.locator('.pswp__caption').innerText()).toContain(CAPTION);
  expect(await counter(page)).toBe('1 / 3');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => counter(page)).toBe('2 / 3');
  await page.keyboard.press('Escape');
  await closed(page);
  await nextFrames(page);
  expect(await hasFocus(zoomLink(page))).toBe(true);
  expect(errors).toEqual([]);
});

test('zoom goes to the picture’s own pixels, in its own proportions', async () => {
  const { page } = await open(SHOW, { viewport: { width: 1000, height: 600 } });
  await zoomLink(page).evaluate((link) => Object.assign(link.dataset, { width: 10, height: 1 }));
  await openViewer(page);
  const natural = await slide(page).evaluate(({ naturalWidth, naturalHeight }) => ({ naturalWidth, naturalHeight }));
  const { width, height } = await slide(page).boundingBox();
  expect(width / height).toBeCloseTo(natural.naturalWidth / natural.naturalHeight, 1);
  await button(page, 'Zoom').click();
  await expect.poll(() => slideWidth(page)).toBe(natural.naturalWidth);
});

test('a finger swipes, and two pinch', async () => {
  const { page } = await open(SHOW, PHONE);
  await openViewer(page);
  const input = await page.context().newCDPSession(page);
  async function drag(fingersAt) {
    for (let step = 0; step <= 10; step++) {
      const touchPoints = fingersAt(step).map((x, id) => ({ id, x, y: 420 }));
      await input.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
      await nextFrames(page);
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await drag((step) => [370 - step * 35]);
  await expect.poll(() => counter(page)).toBe('2 / 3');
  await expect.poll(async () => Math.abs((await slide(page).boundingBox())?.x)).toBeLessThan(1);
  await drag((step) => [165 - step * 12, 225 + step * 12]);
  await expect.poll(() => slideWidth(page)).toBeGreaterThan(2 * 390);
});

test.each([
  ['Back', (page) => page.goBack()],
  ['its button', (page) => button(page, 'Close').click()],
])('%s closes the viewer and leaves the history as it was', async (_, close) => {
  const { page } = await open(NEWS);
  await go(page, SHOW);
  await openViewer(page);
  await close(page);
  await closed(page);
  await expect.poll(() => page.evaluate(() => history.state.idx)).toBe(1);
  expect(await heading(page)).toBe('Test show');
  await arrive(page, () => page.goBack());
  expect(addressOf(page)).toBe(NEWS);
});

test('another page closes the viewer', async () => {
  const { page } = await open(SHOW);
  await openViewer(page);
  await go(page, NEWS);
  await closed(page);
  expect([addressOf(page), await heading(page)]).toEqual([NEWS, 'Test news']);
});
