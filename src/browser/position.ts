import { decodeSegment } from '../content/paths.ts';
import type { Place } from './places.ts';

function anchorOf(hash: string): HTMLElement | undefined {
  const name = decodeSegment(hash.slice(1));
  return name ? (document.getElementById(name) ?? document.getElementsByName(name)[0]) : undefined;
}

function focus(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

/** Puts scroll and focus where they were left, else at the anchor, else at the start of the content. */
export function takePosition(hash: string, place?: Place): void {
  const main = document.getElementById('main');
  const anchor = anchorOf(hash);
  if (place) {
    scrollTo(0, place.scrollY);
    const links = [...(main?.querySelectorAll('a') ?? [])];
    focus(links.find((link) => link.getAttribute('href') === place.focusHref) ?? main);
  } else if (anchor) {
    anchor.scrollIntoView();
    focus(anchor);
  } else {
    scrollTo(0, 0);
    focus(main?.querySelector<HTMLElement>('[data-autofocus]') ?? main);
  }
}
