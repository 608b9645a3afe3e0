import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../content/locales.ts';
import { dataOf, go, nextFrames } from './support/actions.ts';
import { accessibilityViolations, firstScreenComplete, layoutShift, sidewaysScroll } from './support/audit.ts';
import { withDevelopmentScript } from './support/development.ts';
import { DESKTOP, hydrated, PHONE, useSiteInBrowser } from './support/harness.ts';
import { screensOf } from './support/screens.ts';
import { NEWS, SHOW, WORKS } from './support/studio.ts';

const { open, site } = useSiteInBrowser();

/** So that whatever hydrates differently from the server's markup is an error too. */
const FAR_AWAY = { prepare: withDevelopmentScript, timezoneId: 'America/Los_Angeles', locale: 'de-DE' };

describe.each([
  ['1440 px', DESKTOP],
  ['390 px', PHONE],
])('at %s', (_, device) => {
  // One tab visits them all, since starting a tab costs more than checking a screen.
  test.each(LOCALES)(
    'every screen in %s is accessible, steady and free of errors',
    { timeout: 600_000 },
    async (locale) => {
      const { page, errors } = await open(NEWS, { ...device, ...(device === DESKTOP && FAR_AWAY) });
      for (const address of screensOf(site().demo.studio, locale)) {
        await page.setViewportSize(device.viewport);
        const response = await page.goto(address, { waitUntil: 'commit' });
        await hydrated(page);
        await firstScreenComplete(page);
        await nextFrames(page);
        const missing = address.endsWith('/nowhere');
        expect.soft(response.status(), address).toBe(missing ? 404 : 200);
        expect.soft(await layoutShift(page), address).toBeLessThan(0.02);
        expect.soft(await accessibilityViolations(page), address).toEqual([]);
        // Chromium itself reports a document's 404.
        expect.soft(errors.splice(0), address).toEqual(missing ? [expect.stringContaining('404')] : []);
        for (const width of [device.viewport.width, device === PHONE ? 320 : 768]) {
          await page.setViewportSize({ ...device.viewport, width });
          expect.soft(await sidewaysScroll(page), `${address} at ${width} px`).toBe(0);
        }
      }
    },
  );

  test.each([
    ['a filter', WORKS, 'main summary:visible', 'details[open]'],
    ['the menu', NEWS, 'header summary:visible', 'details[open]'],
    ['the citation', NEWS, '.cite summary', 'details[open]'],
    ['the picture viewer', SHOW, 'a[data-zoom]', '.viewer'],
  ])('%s is accessible when open', async (_, address, opener, opened) => {
    const { page } = await open(address, device);
    await page.locator(opener).first().click();
    await page.waitForSelector(opened);
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test.each(['/en', '/zh'])('the error page after %s/about is accessible', async (prefix) => {
    const { page } = await open(`${prefix}/about`, device);
    await page.route(dataOf(`${prefix}/news`), (route) => route.abort());
    await go(page, `${prefix}/news`);
    expect(await accessibilityViolations(page)).toEqual([]);
  });
});
