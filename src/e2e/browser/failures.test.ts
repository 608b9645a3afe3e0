import { expect, test } from 'vitest';
import {
  addressOf,
  arrive,
  clickLinkTo,
  dataOf,
  editData,
  go,
  heading,
  markDocument,
  recordAttribute,
  scrollPosition,
} from './support/actions.ts';
import { hydrated, useSiteInBrowser } from './support/harness.ts';
import { ESSAY, NEWS, SHOW } from './support/studio.ts';

const { open } = useSiteInBrowser();
const mainText = (page) => page.locator('main').innerText();
const VIEWER_CODE = '**/assets/viewer-*.js';

async function reloads(page, action) {
  await Promise.all([page.waitForEvent('domcontentloaded'), action()]);
  await hydrated(page);
}

test.each([
  ['no answer', (route) => route.abort(), 'The page could not be loaded.'],
  [
    'a proxy’s own page',
    (route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
    'The page could not be loaded.',
  ],
  ['JSON that is no page', (route) => route.fulfill({ json: {} }), 'The page could not be loaded.'],
  [
    'the 503 page',
    editData((page) => Object.assign(page, { data: { screen: 'error', status: 503, message: 'Down.' } }), 503),
    'Down.',
  ],
])('%s fails the indicator and shows the error page, whose retry works', async (_, answer, message) => {
  const { page } = await open(NEWS);
  const states = await recordAttribute(page.locator('.loading-indicator'), 'data-state');
  await page.route(dataOf(SHOW), answer, { times: 1 });
  await go(page, SHOW);
  expect(await mainText(page)).toContain(message);
  expect(addressOf(page)).toBe(SHOW);
  expect(await states()).toContain('failed');

  await arrive(page, () => page.getByRole('link', { name: 'Try again' }).dispatchEvent('click'));
  expect(await heading(page)).toBe('Test show');
  await arrive(page, () => page.goBack());
  expect(addressOf(page)).toBe(NEWS);
});

test('offline says so, and the page comes by itself with the connection', async () => {
  const { page } = await open(NEWS);
  await page.context().setOffline(true);
  await go(page, SHOW);
  expect(await mainText(page)).toContain('You are offline.');
  expect(await page.locator('header a[hreflang]').first().getAttribute('href')).toBe(SHOW.replace('/en', '/zh'));
  expect(await page.locator('html').getAttribute('data-online')).toBe('false');
  await arrive(page, () => page.context().setOffline(false));
  expect(await heading(page)).toBe('Test show');
});

test('pictures that failed while offline come with the connection', async () => {
  const { page } = await open('/en/chronology');
  await page.context().setOffline(true);
  await page.locator('main img').last().scrollIntoViewIfNeeded();
  await page.locator('main img').last().and(page.locator('[data-state=failed]')).waitFor();
  await page.context().setOffline(false);
  await page.locator('main img').last().and(page.locator('[data-state=loaded]')).waitFor();
  await expect.poll(() => page.locator('img[data-state=failed]').count()).toBe(0);
});

test('an unknown address shows the 404 page', async () => {
  const { page } = await open(NEWS);
  await go(page, '/en/works/painting/nothing');
  expect(await mainText(page)).toContain('This page could not be found');
  expect(addressOf(page)).toBe('/en/works/painting/nothing');
});

test.each([
  ['a view', (page) => Object.assign(page.data, { facts: null }), 'Something went wrong on our side.'],
  [
    'the error page too',
    (page) => Object.assign(page.site, { menu: null }),
    'An error occurred while showing the error page',
  ],
])('when %s throws, the visitor is told and can go on', async (_, spoil, message) => {
  const { page } = await open(NEWS);
  await page.route(dataOf(SHOW), editData(spoil));
  await go(page, SHOW);
  expect(await mainText(page)).toContain(message);
  await arrive(page, () => page.goBack());
  expect(await heading(page)).toBe('Test news');
});

test('a tab left open over a deploy loads the next page in full', async () => {
  const { page } = await open(ESSAY);
  const sameDocument = await markDocument(page);
  await page.evaluate(() => scrollTo(0, 400));
  await page.route(
    dataOf(SHOW),
    editData((data) => Object.assign(data, { build: 'newer' })),
  );
  await reloads(page, () => clickLinkTo(page, SHOW));
  expect([await sameDocument(), await heading(page), await scrollPosition(page)]).toEqual([false, 'Test show', 0]);
  await page.goBack();
  await expect.poll(async () => [await heading(page), await scrollPosition(page)]).toEqual(['Test essay', 400]);
});

test('a failed chunk reloads the page at most once a minute, and else opens the bare picture', async () => {
  const { page } = await open(SHOW);
  const zoom = () => page.locator('a[data-zoom]').first().click();
  await page.route(VIEWER_CODE, (route) => route.fulfill({ status: 404 }));
  await reloads(page, zoom);
  expect(addressOf(page)).toBe(SHOW);

  await zoom();
  await page.waitForURL(/\/img\/zoom\//);

  await page.clock.setFixedTime(Date.now() + 61_000);
  await reloads(page, () => page.goto(SHOW, { waitUntil: 'commit' }));
  await reloads(page, zoom);
  expect(addressOf(page)).toBe(SHOW);
});

test('storage that throws and a missing idle callback harm nothing', async () => {
  const { page, errors, requests } = await open('/en', {
    prefetch: true,
    prepare: (page) =>
      page.addInitScript(() => {
        window.requestIdleCallback = undefined;
        Object.defineProperty(window, 'sessionStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }),
  });
  await expect.poll(() => requests.some((url) => url.includes('/_data/'))).toBe(true);
  await page.evaluate(() => scrollTo(0, 400));
  await go(page, NEWS);
  await arrive(page, () => page.goBack());
  expect(await scrollPosition(page)).toBe(400);
  expect(errors).toEqual([]);
});
