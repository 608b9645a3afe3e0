import { expect, test } from 'vitest';
import {
  addressOf,
  arrive,
  button,
  go,
  hasFocus,
  heading,
  installClock,
  nextFrames,
  stopClock,
} from './support/actions.ts';
import { hydrated, PHONE, useSiteInBrowser } from './support/harness.ts';
import { CAPTION, NEWS, SHOW, WORKS } from './support/studio.ts';

const { open } = useSiteInBrowser();
const zoomLink = (page) => page.locator('a[data-zoom]').first();
const counter = (page) => page.locator('.viewer-counter').innerText();
const closed = (page) => page.waitForSelector('.viewer', { state: 'detached' });

/** The edges of what is drawn, in CSS pixels. */
const drawn = (page) =>
  page.locator('.viewer canvas').evaluate((canvas) => {
    const { width, height, clientWidth } = canvas;
    const painted = (...line) => {
      const { data } = canvas.getContext('2d').getImageData(...line);
      const alphas = data.filter((_, at) => at % 4 === 3);
      return [alphas.indexOf(255), alphas.lastIndexOf(255) + 1].map((at) => Math.round((at * clientWidth) / width));
    };
    const [[left, right], [top, bottom]] = [painted(0, height >> 1, width, 1), painted(width >> 1, 0, 1, height)];
    return { left, right, width: right - left, height: bottom - top };
  });

async function openViewer(page) {
  await zoomLink(page).locator('img[data-state=loaded]').waitFor();
  await zoomLink(page).click();
  await expect.poll(async () => (await drawn(page)).width).toBeGreaterThan(100);
}

async function drag(page, fingersAt) {
  const input = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const touchPoints = fingersAt(step).map((x, id) => ({ id, x, y: 420 }));
    await input.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    await nextFrames(page);
  }
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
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

test('scripts wait for the first picture, but not for ever', async () => {
  const { page, requests } = await open('/en/search', { prepare: installClock });
  await stopClock(page);
  await page.route('**/img/**', () => {});
  requests.length = 0;
  await page.goto(SHOW, { waitUntil: 'domcontentloaded' });
  await page.clock.runFor(1499);
  expect(requests.filter((url) => url.endsWith('.js'))).toEqual([expect.stringContaining('/assets/boot-')]);
  await page.clock.runFor(1);
  await hydrated(page);
});

test('a phone stops at the mobile presets', async () => {
  const { page, requests } = await open(WORKS, { ...PHONE, deviceScaleFactor: 3 });
  await page.waitForSelector('.paged-list img[data-state=loaded]');
  const presets = new Set(requests.flatMap((url) => url.match(/\/img\/(\w+)\//)?.[1] ?? []));
  expect(['w240h170', 'w360h240', 'w360', 'w720', 'w960']).toEqual(expect.arrayContaining([...presets]));
});

test('the viewer is fetched on first use, shows captions as text and works by keyboard', async () => {
  const { page, requests, errors } = await open(SHOW);
  expect(requests.filter((url) => url.includes('/assets/viewer'))).toEqual([]);
  const tile = page.waitForResponse(/\/iiif\/image\/.*test-0\.jpg\/.*default\.avif$/);
  await openViewer(page);
  expect((await tile).status()).toBe(200);
  expect(await page.getByRole('dialog', { name: 'Picture viewer' }).isVisible()).toBe(true);
  expect(await page.locator('.viewer-caption').innerText()).toContain(CAPTION);
  expect(await counter(page)).toBe('1 / 3');
  await page.keyboard.press('ArrowRight');
  expect(await counter(page)).toBe('2 / 3');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  expect(await hasFocus(button(page, 'Zoom'))).toBe(true);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.viewer').isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });
  await page.keyboard.press('Escape');
  await closed(page);
  await nextFrames(page);
  expect(await hasFocus(zoomLink(page))).toBe(true);
  expect(errors).toEqual([]);
});

test('plus and minus zoom, and an arrow then pans', async () => {
  const { page } = await open(SHOW, { viewport: { width: 900, height: 300 }, reducedMotion: 'reduce' });
  await openViewer(page);
  const whole = await drawn(page);
  await page.keyboard.press('+');
  await expect.poll(async () => (await drawn(page)).width / whole.width).toBeCloseTo(1.6, 1);
  await page.keyboard.press('-');
  await expect.poll(() => drawn(page)).toEqual(whole);

  await button(page, 'Zoom').click();
  await page.keyboard.press('+');
  await expect.poll(async () => (await drawn(page)).width).toBe(900);
  for (let presses = 0; presses < 20; presses++) await page.keyboard.press('ArrowRight');
  expect(await counter(page)).toBe('1 / 3');
});

test('a pinch made before the tiles arrive stays as it is, and a finger swipes when not zoomed', async () => {
  const { page, errors } = await open(SHOW, { ...PHONE, reducedMotion: 'reduce' });
  const info = new Promise((resolve) => page.route('**/info.json', resolve, { times: 1 }));
  await openViewer(page);
  const whole = await drawn(page);
  await drag(page, (step) => [135 - step * 2, 255 + step * 2]);
  await page.waitForSelector('.viewer-zoomed');
  await nextFrames(page);
  const pinched = await drawn(page);
  expect(pinched.height / whole.height).toBeGreaterThan(1.2);

  const tile = page.waitForResponse(/default\.avif$/);
  await (await info).continue();
  await (await tile).finished();
  await nextFrames(page);
  expect(Math.abs((await drawn(page)).height - pinched.height)).toBeLessThan(3);
  await drag(page, (step) => [370 - step * 35]);
  expect(await counter(page)).toBe('1 / 3');

  await button(page, 'Zoom').click();
  await drag(page, (step) => [370 - step * 35]);
  await expect.poll(() => counter(page)).toBe('2 / 3');
  expect(errors).toEqual([]);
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
