import type { Location } from 'react-router';
import type { Page } from '../pages/page.ts';
import { errorPage, isFailure } from './error-page.ts';
import type { Indicator } from './indicator.ts';
import { withMoreItems, withPagesUpTo } from './lists.ts';
import type { PageSource } from './page-source.ts';
import { createPlaces, type Place } from './places.ts';
import { takePosition } from './position.ts';
import { reloadAtMostOnceAMinute } from './recovery.ts';
import { enterPage, leavePage } from './transition.ts';

export interface View {
  page: Page;
  visit: number;
  fromList?: boolean;
}

export interface EntryState {
  /** `stay`: another entry for the page as it stands. `typing`: new search results, with nothing else disturbed. */
  intent?: 'stay' | 'typing';
  fromList?: boolean;
}

export type Entry = Location<EntryState | null>;

interface Options {
  first: Page;
  entry: Entry;
  source: PageSource;
  indicator: Indicator;
  render(view: View): void;
  /** Called once another page is on screen. */
  onArrival(page: Page, how: { popped: boolean; typing: boolean }): void;
}

export function addressOf({ pathname, search }: { pathname: string; search: string }): string {
  return pathname + search;
}

/** Keeps the screen in step with the history. Links change the history first, and this follows. */
export function createNavigation({ first, entry: firstEntry, source, indicator, render, onArrival }: Options) {
  const places = createPlaces();
  let shown = { entry: firstEntry, page: first, visit: 0 };
  /** The entry whose page is on its way. An answer for any other is out of date. */
  let pending: Entry | undefined;
  /** The first entry's list, while it is being loaded as far as it once was. */
  let restoring: Promise<void> | undefined;

  function show(changes: Partial<typeof shown>) {
    shown = { ...shown, ...changes };
    render({ page: shown.page, visit: shown.visit, fromList: shown.entry.state?.fromList });
  }

  async function loadForList(address: string): Promise<Page> {
    const page = await source.load(address);
    if (page.build === first.build) return page;
    reloadAtMostOnceAMinute();
    throw new Error('The site has been deployed again since this page was loaded');
  }

  async function load(address: string, place?: Place): Promise<Page> {
    try {
      const page = await source.load(address);
      return place && page.build === first.build ? await withPagesUpTo(page, place.lastPage, loadForList) : page;
    } catch (error) {
      console.warn(`${address} could not be loaded`, error);
      return errorPage(shown.page, address, navigator.onLine);
    }
  }

  async function follow(entry: Entry, popped: boolean) {
    pending = entry;
    // React is still in the effect that reported the entry, and cannot render again from there.
    await Promise.resolve();
    const intent = popped ? undefined : entry.state?.intent;
    const typing = intent === 'typing';
    const { place, page: kept } = popped ? places.recall(entry) : {};
    const samePage = [addressOf(shown.entry), shown.page.address].includes(addressOf(entry));
    const staying = samePage && (popped || intent === 'stay' || (entry.hash !== '' && !isFailure(shown.page)));

    if (!staying) indicator.start();
    const page = staying ? shown.page : (kept ?? (await load(addressOf(entry), place)));
    if (pending !== entry) return;
    // These scripts may not understand a newer server's data.
    if (page.build !== first.build) return location.reload();
    if (!staying && !typing) await leavePage();
    if (pending !== entry) return;

    // Closing the picture viewer goes back to the very same spot.
    const unmoved = staying && (popped ? entry.hash === shown.entry.hash : intent === 'stay');
    pending = undefined;
    places.remember(shown.entry, shown.page);
    show({ entry, page, visit: shown.visit + (staying || typing ? 0 : 1) });
    enterPage();
    if (isFailure(page)) indicator.fail();
    else indicator.finish();
    if (!staying) onArrival(page, { popped, typing });
    if (!unmoved && !typing) takePosition(entry.hash, place);
  }

  async function loadMore() {
    // A list that is not yet restored looks scrolled to its end, but its next items are already on their way.
    if (restoring && shown.entry === firstEntry) return restoring;
    const { page } = shown;
    const longer = await withMoreItems(page, loadForList);
    if (shown.page === page) show({ page: longer });
  }

  /** After a reload or a return from another site, the browser cannot scroll to items that are not there yet. */
  async function restore(place: Place) {
    const page = await withPagesUpTo(first, place.lastPage, loadForList);
    if (shown.entry !== firstEntry) return;
    show({ page });
    if (page !== first || scrollY === 0) scrollTo(0, place.scrollY);
  }

  async function resume() {
    const { place } = places.recall(firstEntry);
    if (!place) return firstEntry.hash ? takePosition(firstEntry.hash) : undefined;
    restoring = restore(place);
    await restoring;
    restoring = undefined;
  }

  history.scrollRestoration = 'manual';
  addEventListener('pageshow', () => {
    history.scrollRestoration = 'manual';
  });
  addEventListener('pagehide', () => {
    places.remember(shown.entry, shown.page);
    // The browser restores a position before the first paint, which no script can.
    if (!pending) history.scrollRestoration = 'auto';
  });

  return { follow, loadMore, resume, page: () => shown.page, pending: () => pending };
}
