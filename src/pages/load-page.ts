import { CmsError, failedWith, messageOf } from '../cms/errors.ts';
import { readMenu } from '../cms/queries/menu.ts';
import type { Log } from '../content/log.ts';
import { errorScreen } from './error/load.ts';
import { describePage, siteOf } from './load-frame.ts';
import type { FileOutcome, LoadContext, Loader, RedirectOutcome, ScreenOutcome } from './loader.ts';
import type { Page } from './page.ts';

export interface LoadedPage {
  page: Page;
  outcome: ScreenOutcome;
}

export type Loaded = LoadedPage | FileOutcome | RedirectOutcome;

function failureScreen(context: LoadContext, error: unknown, log: Log): ScreenOutcome {
  const { address, t } = context;
  if (error instanceof CmsError) {
    log[failedWith(error, 'backing-off') ? 'debug' : 'warn']({ event: 'page.unavailable', address }, messageOf(error));
    return errorScreen(context, 503, t('error.unavailable'));
  }
  log.error({ event: 'page.failed', address, err: error }, messageOf(error));
  return errorScreen(context, 500, t('error.internal'));
}

/** Runs a loader beside the menu's call. Its failures become error pages. */
export async function loadPage(load: Loader, context: LoadContext, build: string, log: Log): Promise<Loaded> {
  const { reader, locale, t, address } = context;
  const [result, menu] = await Promise.all([
    load(context).catch((error: unknown) => failureScreen(context, error, log)),
    reader.optional(readMenu(reader, locale), [], 'Using the built-in navigation'),
  ]);
  const outcome = result ?? errorScreen(context, 404, t('error.not-found'));
  if (!('data' in outcome)) return outcome;
  const { data, switchHref } = outcome;
  return {
    outcome,
    page: {
      build,
      locale,
      address,
      switchHref,
      site: siteOf(context, menu),
      meta: describePage(context, outcome),
      data,
    },
  };
}
