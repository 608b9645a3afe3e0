import { expect, test } from 'vitest';
import { PLAYER_ORIGINS } from '../../content/videos.ts';
import { go } from './support/actions.ts';
import { useSiteInBrowser } from './support/harness.ts';
import { ESSAY, NEWS, SHOW } from './support/studio.ts';

const { open, site } = useSiteInBrowser();

test.each([
  ['an item’s videos', SHOW, PLAYER_ORIGINS],
  ['a video in a text', ESSAY, PLAYER_ORIGINS.slice(0, 1)],
])('%s: no third party until a click, then a titled player that is told our origin', async (_, address, origins) => {
  const { page, errors, requests } = await open(address);
  await page.waitForLoadState();
  expect(requests.filter((url) => !url.startsWith(site().url))).toEqual([]);

  const referrers = {};
  await page.route(/^https:/, async (route) => {
    referrers[new URL(route.request().url()).origin] = route.request().headers().referer;
    await route.fulfill({ contentType: 'text/html', body: '<p>Player</p>' });
  });
  for (const link of await page.locator('a.video-box').all()) {
    const { width, height } = await link.boundingBox();
    const label = await link.innerText();
    await link.press('Enter');
    const player = page.locator(`iframe[title="${label}"]`);
    expect(await player.contentFrame().locator('p').innerText()).toBe('Player');
    expect(await player.boundingBox()).toMatchObject({
      width: expect.closeTo(width, 0),
      height: expect.closeTo(height, 0),
    });
  }
  expect(referrers).toEqual(Object.fromEntries(origins.map((origin) => [origin, `${site().url}/`])));

  await go(page, NEWS);
  expect(await page.locator('iframe').count()).toBe(0);
  expect(errors).toEqual([]);
});
