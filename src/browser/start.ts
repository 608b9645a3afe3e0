import type { NavigateFunction } from 'react-router';
import { translators } from '../i18n/translate.ts';
import { listOf, type Page } from '../pages/page.ts';
import type { Browser } from '../ui/interactive/browser-context.ts';
import { isPlainClick } from '../ui/interactive/clicks.ts';
import { createAnnouncer } from './announcer.ts';
import { closeDisclosures, watchDisclosures } from './disclosures.ts';
import { updateHead } from './document-head.ts';
import { isFailure } from './error-page.ts';
import { createGallery } from './gallery.ts';
import { createIndicator } from './indicator.ts';
import { isPageLink, linkAt } from './links.ts';
import { addressOf, createNavigation, type Entry, type EntryState, type View } from './navigation.ts';
import { createPageSource } from './page-source.ts';
import { watchPictures } from './picture-state.ts';
import { createPrefetcher } from './prefetch.ts';
import { startStatistics } from './statistics.ts';
import { openPlayer } from './video-player.ts';

export interface Runtime extends Pick<Browser, 'loadMore' | 'search'> {
  follow(entry: Entry, popped: boolean): void;
}

interface Options {
  first: Page;
  entry: Entry;
  navigate: NavigateFunction;
  render(view: View): void;
}

function isReturning(): boolean {
  const [timing] = performance.getEntriesByType('navigation');
  return timing !== undefined && 'type' in timing && (timing.type === 'reload' || timing.type === 'back_forward');
}

/** Starts everything that the browser adds to the hydrated page. It runs until the document goes. */
export function start({ first, entry, navigate, render }: Options): Runtime {
  const source = createPageSource();
  const indicator = createIndicator();
  const announce = createAnnouncer();
  const countView = startStatistics(first.site.statistics);
  const prefetchVisibleLinks = createPrefetcher(source);
  const go = (to: string, replace: boolean, state: EntryState) => navigate(to, { replace, state });
  const here = () => addressOf(location) + location.hash;
  const gallery = createGallery({
    indicator,
    addEntry: () => go(here(), false, { intent: 'stay' }),
    dropEntry: () => navigate(-1),
  });

  let fromList: boolean | undefined;
  const navigation = createNavigation({
    first,
    entry,
    source,
    indicator,
    render(view) {
      fromList = view.fromList;
      render(view);
      prefetchVisibleLinks(view.visit);
    },
    onArrival(page, { popped, typing }) {
      const redirected = !popped && page.data.screen !== 'error' && page.address !== addressOf(location);
      if (redirected) go(page.address + location.hash, true, { intent: 'stay', fromList });
      gallery.close();
      closeDisclosures();
      updateHead(page);
      announce(page.meta.title);
      if (!typing && !isFailure(page)) countView();
    },
  });

  function visit(link: HTMLAnchorElement) {
    const to = addressOf(link) + link.hash;
    // An entry whose page never appeared is not worth coming back to.
    const replace = to === here() || navigation.pending() !== undefined;
    const leaving = addressOf(link) !== addressOf(location);
    closeDisclosures();
    go(to, replace, { fromList: leaving && !replace && listOf(navigation.page()) !== undefined });
  }

  function search(href: string) {
    const pending = navigation.pending();
    const leaving = pending && pending.state?.intent !== 'typing';
    if (!leaving && href !== addressOf(location)) go(href, true, { intent: 'typing' });
  }

  // One handler serves the views' links and those inside the content service's text alike.
  document.addEventListener('click', (event) => {
    const link = linkAt(event);
    if (!link || !isPlainClick(event)) return;
    if (link.hasAttribute('data-zoom')) gallery.open(link, translators[navigation.page().locale]);
    else if (link.dataset.player) openPlayer(link, link.dataset.player);
    else if (isPageLink(link)) visit(link);
    else return;
    event.preventDefault();
  });
  addEventListener('online', () => isFailure(navigation.page()) && go(here(), true, {}));

  watchPictures();
  watchDisclosures();
  prefetchVisibleLinks(0);
  countView();
  if (isReturning()) navigation.resume();
  return { follow: navigation.follow, loadMore: navigation.loadMore, search };
}
