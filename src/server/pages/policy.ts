/** How long each kind of answer is kept, here and in shared caches. */
import type { Reader } from '../../cms/reader.ts';
import type { Loaded } from '../../pages/load-page.ts';

interface Policy {
  pool: 'main' | 'minor' | 'none';
  freshUntil: number;
  cacheControl: string;
  /** Made with every side part. */
  complete: boolean;
}

/** The life of a page with a failed side part, and the least time between two refreshes of any page. */
export const BRIEF_MS = 5000;
const LONGEST_MS = 15 * 60_000;

// With the catalogue's 30 s between looks, these keep an edit within about a minute behind a CDN too.
const SHARED = 'public, max-age=0, s-maxage=20, stale-while-revalidate=10, stale-if-error=86400';
const SHARED_BRIEFLY = 'public, max-age=0, s-maxage=5';

/** Anyone can invent addresses that answer 200, so only canonical, indexed pages are safe from eviction by them. */
function isMain(loaded: Loaded): boolean {
  if ('file' in loaded) return loaded.file.downloadName === undefined;
  if ('redirect' in loaded) return false;
  const { outcome, page } = loaded;
  return outcome.indexed && (outcome.canonical === page.address || page.site.worksHref === page.address);
}

export function policyFor(loaded: Loaded, reader: Reader): Policy {
  const { status = 200, makeshift = false } = 'outcome' in loaded ? loaded.outcome : {};
  if (status >= 500 || makeshift) return { pool: 'none', freshUntil: 0, cacheControl: 'no-store', complete: false };
  const now = Date.now();
  const complete = !reader.degraded;
  return {
    pool: isMain(loaded) ? 'main' : 'minor',
    freshUntil: complete ? Math.min(Math.max(reader.freshUntil, now + BRIEF_MS), now + LONGEST_MS) : now + BRIEF_MS,
    cacheControl: complete && status === 200 ? SHARED : SHARED_BRIEFLY,
    complete,
  };
}
