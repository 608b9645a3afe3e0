import { expect, test } from 'vitest';
import { nextFrames } from './support/actions.ts';
import { layoutShift } from './support/audit.ts';
import { PHONE, useSiteInBrowser } from './support/harness.ts';
import { SHOW, WORKS } from './support/studio.ts';

const { open } = useSiteInBrowser();

const widthOf = (page) => page.locator('.logo span').evaluate((name) => name.getBoundingClientRect().width);

test.each(['/en', WORKS, SHOW, '/en/news', '/en/about'])(
  '%s takes the typeface however late, and stays put',
  async (address) => {
    let release;
    const late = new Promise((resolve) => {
      release = resolve;
    });
    const prepare = (page) => page.route('**/*.woff2', (route) => late.then(() => route.continue()));
    const { page } = await open(address, { ...PHONE, prepare });
    await nextFrames(page);
    const inFallback = await widthOf(page);
    release();
    await expect.poll(() => widthOf(page)).not.toBe(inFallback);
    await nextFrames(page);
    expect(await layoutShift(page)).toBeLessThan(0.02);
  },
);
