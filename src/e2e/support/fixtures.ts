import { onTestFinished } from 'vitest';
import type { DemoService } from '../../demo/index.ts';
import type { PostType, StudioPost } from '../../demo/studio.ts';
import { startSite, type TestSite, type TestSiteOptions } from './site.ts';

/** A site of the current test's own, with its catalogue ready. */
export async function settledSite(options?: TestSiteOptions): Promise<TestSite> {
  const site = await startSite(options);
  onTestFinished(site.close);
  await site.settled();
  return site;
}

/** The public English posts of a type, newest first. */
export function postsOf({ studio }: DemoService, type: PostType): StudioPost[] {
  return studio.posts
    .filter((post) => post.type === type && post.lang === 'en' && post.status === 'publish' && !post.password)
    .sort((a, b) => b.date.localeCompare(a.date));
}

/** The calls made for pages, without the catalogue's. */
export function pageCalls({ calls }: DemoService): DemoService['calls'] {
  return calls.filter(({ url }) => !/_fields=id%2Cmodified|related_news&include=|read_gallery&include=/.test(url));
}
