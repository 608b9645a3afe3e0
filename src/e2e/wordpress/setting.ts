/** The demo studio in a real WordPress, and the site in front of it. */
import { createStudio } from '../../demo/content/index.ts';
import type { Studio } from '../../demo/studio.ts';
import { startSite, type TestSite } from '../support/site.ts';
import { startWordPress, type WordPress } from './stack.ts';

export const ORIGIN = 'https://studio.example';

export interface Setting {
  studio: Studio;
  wordpress: WordPress;
  site: TestSite;
  close(): Promise<void>;
}

const DAY_MS = 86_400_000;

export async function startSiteOnWordPress(env: Record<string, string> = {}): Promise<Setting> {
  // Dated from yesterday, because WordPress holds back a post whose hour has not come.
  const studio = createStudio({ today: new Date(Date.now() - DAY_MS).toISOString().slice(0, 10) });
  const wordpress = await startWordPress(studio);
  try {
    const site = await startSite({ env: { CMS_URL: wordpress.url, SITE_URL: ORIGIN, ...env } });
    return { studio, wordpress, site, close: () => site.close().finally(wordpress.close) };
  } catch (error) {
    await wordpress.close();
    throw error;
  }
}
