/** `screens.test.ts` hydrates every screen in this way. */
import { expect, test } from 'vitest';
import { go } from './support/actions.ts';
import { withDevelopmentScript as prepare } from './support/development.ts';
import { useSiteInBrowser } from './support/harness.ts';
import { NEWS, SHOW } from './support/studio.ts';

const { open } = useSiteInBrowser();

test('markup that differs from the server’s is reported', async () => {
  const { page, errors } = await open(NEWS, { prepare });
  await page.route(`**${NEWS}`, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replace('class="skip-link"', 'class="other"') });
  });
  await page.reload();
  await expect.poll(() => errors).toContainEqual(expect.stringContaining('hydrated'));
});

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])('2 a.m. on 1 March is 1 March in %s', async (timezoneId) => {
  const { page, errors } = await open(NEWS, { prepare, timezoneId });
  expect(await page.locator('main').innerText()).toContain('2024/03/01');
  await go(page, SHOW);
  await go(page, NEWS);
  expect(await page.locator('main').innerText()).toContain('2024/03/01');
  expect(errors).toEqual([]);
});
