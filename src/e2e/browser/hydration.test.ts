import { readFileSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { LOCALES } from '../../content/locales.ts';
import { go } from './support/actions.ts';
import { hydrated, useSiteInBrowser } from './support/harness.ts';
import { screensOf } from './support/screens.ts';
import { NEWS, SHOW } from './support/studio.ts';

const { open, site } = useSiteInBrowser();
let script = '';

const parseMessages = ({ path }) => {
  const messages = JSON.parse(readFileSync(path, 'utf8'), (key, text) => (key ? parse(text) : text));
  return { loader: 'json', contents: JSON.stringify(messages) };
};

// Only React's development build reports a differing attribute, a missing key or markup that is nested wrongly.
beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: ['src/browser/main.tsx'],
    bundle: true,
    write: false,
    format: 'esm',
    loader: { '.css': 'empty' },
    plugins: [{ name: 'messages', setup: ({ onLoad }) => onLoad({ filter: /i18n.+json$/ }, parseMessages) }],
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  script = outputFiles[0].text;
});

async function prepare(page) {
  await page.route('**/assets/site-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: script }));
  await page.route('**/img/**', (route) => route.fulfill({ status: 204 }));
}

test.each(LOCALES)(
  'every screen in %s hydrates without a warning in Los Angeles',
  { timeout: 300_000 },
  async (locale) => {
    const { page, errors } = await open(SHOW, { prepare, timezoneId: 'America/Los_Angeles', locale: 'de-DE' });
    for (const address of screensOf(site().demo.studio, locale)) {
      await page.goto(address, { waitUntil: 'commit' });
      await hydrated(page);
      expect(
        errors.filter((error) => !error.includes('status of 404')),
        address,
      ).toEqual([]);
    }
  },
);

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
