import { readFileSync } from 'node:fs';
import type axe from 'axe-core';
import type { Page } from 'playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The minified build, since every page parses it anew. */
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** One line for each element that breaks a rule. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    // Colours are judged as they are once fades have ended.
    const fades = document
      .getAnimations()
      .filter(({ effect, timeline }) => timeline === document.timeline && effect?.getTiming().iterations === 1);
    await Promise.allSettled(fades.map(({ finished }) => finished));
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_22_AA);
}

/** The sum of every shift since the document began. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
}

export function sidewaysScroll(page: Page): Promise<number> {
  return page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth));
}

/** Waits for the fonts, and for every picture on the screen. */
export async function firstScreenComplete(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const onScreen = [...document.images].filter((picture) => {
      const { top, left, width } = picture.getBoundingClientRect();
      return width > 0 && top < innerHeight && left < innerWidth;
    });
    return document.fonts.status === 'loaded' && onScreen.every(({ dataset }) => dataset.state);
  });
}
