import type { Location } from 'react-router';
import { listOf, type Page } from '../pages/page.ts';
import { readSession, writeSession } from '../ui/interactive/session.ts';
import { setBounded } from './bounded.ts';
import { isFailure } from './error-page.ts';

const STORAGE_KEY = 'places';
const PLACES_KEPT = 100;
const PAGES_KEPT = 20;

/** How the visitor left a history entry. */
export interface Place {
  scrollY: number;
  /** The last page that the list had loaded. */
  lastPage: number;
  /** The link that had the focus. */
  focusHref?: string;
}

function storedPlaces(): Map<string, Place> {
  try {
    return new Map(JSON.parse(readSession(STORAGE_KEY) ?? '[]'));
  } catch (error) {
    console.warn('The stored scroll positions cannot be read', error);
    return new Map();
  }
}

/** Entries that the router did not make share one key, so the address tells them apart. */
function idOf({ key, pathname, search, hash }: Location): string {
  return `${key} ${pathname}${search}${hash}`;
}

/** Places outlast a reload or a trip to another site. Pages do not: they are fetched afresh then. */
export function createPlaces() {
  const places = storedPlaces();
  const pages = new Map<string, Page>();
  return {
    remember(entry: Location, page: Page) {
      if (isFailure(page)) return;
      const focusHref = document.activeElement?.getAttribute('href') ?? undefined;
      setBounded(places, idOf(entry), { scrollY, lastPage: listOf(page)?.page ?? 1, focusHref }, PLACES_KEPT);
      setBounded(pages, idOf(entry), page, PAGES_KEPT);
      writeSession(STORAGE_KEY, JSON.stringify([...places]));
    },
    recall(entry: Location): { place?: Place; page?: Page } {
      return { place: places.get(idOf(entry)), page: pages.get(idOf(entry)) };
    },
  };
}
