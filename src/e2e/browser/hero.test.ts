import { expect, test } from 'vitest';
import { button, go, nextFrames } from './support/actions.ts';
import { hydrated, useSiteInBrowser } from './support/harness.ts';
import { NEWS } from './support/studio.ts';

const { open } = useSiteInBrowser();
const video = (page) => page.locator('.hero video');
const state = (page) => video(page).evaluate(({ paused, muted }) => ({ paused, muted }));
const controls = (page) => page.locator('.hero button').allInnerTexts();
const films = (requests) => requests.filter((url) => url.endsWith('.mp4'));
/** The film is short, and must not end in the middle of a test. */
const loopFilms = (page) =>
  page.addInitScript(() => addEventListener('play', ({ target }) => Object.assign(target, { loop: true }), true));

test('the video plays muted, can be unmuted and skipped, and then stays still for 12 hours, in other tabs too', async () => {
  const { page, errors } = await open('/en', { prepare: loopFilms });
  await expect.poll(() => controls(page)).toEqual(['Sound on', 'Skip']);
  expect(await state(page)).toEqual({ paused: false, muted: true });
  await button(page, 'Sound on').click();
  expect(await state(page)).toEqual({ paused: false, muted: false });
  await button(page, 'Mute').click();
  await button(page, 'Skip').click();

  const expectStill = async () => {
    await expect.poll(() => controls(page)).toEqual(['Play']);
    expect(await state(page)).toEqual({ paused: true, muted: true });
  };
  await expectStill();
  await go(page, NEWS);
  await go(page, '/en');
  await expectStill();
  await page.reload();
  await expectStill();
  const other = await page.context().newPage();
  await other.goto('/en');
  await expect.poll(() => controls(other)).toEqual(['Play']);
  await other.clock.setFixedTime(Date.now() + 12 * 3_600_000);
  await other.reload();
  await button(other, 'Skip').waitFor();
  expect(errors).toEqual([]);
});

test('the picture returns when the video ends', async () => {
  const { page } = await open('/en', { prepare: loopFilms });
  await button(page, 'Sound on').waitFor();
  await video(page).evaluate((film) => Object.assign(film, { loop: false, currentTime: film.duration }));
  await expect.poll(() => controls(page)).toEqual(['Play']);
  await expect.poll(() => video(page).evaluate((film) => getComputedStyle(film).opacity)).toBe('0');
});

const refuseAutoplay = (page) =>
  page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return window.event?.type === 'click' ? play.call(this) : Promise.reject(new DOMException('', 'NotAllowedError'));
    };
  });

test.each([
  ['autoplay is refused', { prepare: refuseAutoplay }],
  ['motion is reduced', { reducedMotion: 'reduce' }],
])('where %s, the picture shows with play and skip', async (_, options) => {
  const { page, errors, requests } = await open('/en', options);
  await expect.poll(() => controls(page)).toEqual(['Play', 'Skip']);
  await nextFrames(page);
  expect(await page.locator('.hero img').getAttribute('data-state')).toBe('loaded');
  expect((await state(page)).paused).toBe(true);
  expect(films(requests)).toEqual([]);
  await button(page, 'Play').click();
  await button(page, 'Sound on').waitFor();
  expect(errors).toEqual([]);
});

test('the video is not fetched until the picture has come', async () => {
  const { page, requests } = await open(NEWS);
  const picture = new Promise((resolve) => page.route('**/img/w1920/**', resolve));
  await page.goto('/en', { waitUntil: 'commit' });
  await hydrated(page);
  await nextFrames(page);
  expect([await video(page).count(), films(requests)]).toEqual([0, []]);
  await (await picture).continue();
  await button(page, 'Sound on').waitFor();
});

test('a video that cannot be loaded leaves the picture alone', async () => {
  const { page, requests } = await open('/en', { prepare: (page) => page.route('**/*.mp4', (route) => route.abort()) });
  await expect.poll(() => films(requests).length).toBeGreaterThan(0);
  await expect.poll(() => controls(page)).toEqual([]);
  expect(await page.locator('.hero img').isVisible()).toBe(true);
});

test('Play, pressed while offline, is offered again with the connection', async () => {
  const { page } = await open('/en', { reducedMotion: 'reduce', prepare: loopFilms });
  await button(page, 'Play').waitFor();
  await page.context().setOffline(true);
  await button(page, 'Play').click();
  await expect.poll(() => controls(page)).toEqual([]);
  await page.context().setOffline(false);
  await button(page, 'Play').click();
  await expect.poll(() => controls(page)).toEqual(['Sound on', 'Skip']);
});
