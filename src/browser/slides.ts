import type { SlideData } from 'photoswipe';
import { PICTURES_PREFIX, PRESETS } from '../content/pictures.ts';

/** The browser has already shown, by its choice among the page's sources, whether it reads AVIF. */
function readsAvif(): boolean {
  return [...document.images].some((picture) => picture.naturalWidth > 0 && picture.currentSrc.endsWith('.avif'));
}

function slideOf(link: HTMLAnchorElement, avif: boolean): SlideData {
  const thumbnail = link.querySelector('img');
  const width = Number(link.dataset.width) || thumbnail?.naturalWidth || 1;
  const height = Number(link.dataset.height) || thumbnail?.naturalHeight || 1;
  // Only the proportions are known until the picture arrives.
  const scale = PRESETS.zoom.width / Math.max(width, height);
  const ours = link.origin === location.origin && link.pathname.startsWith(PICTURES_PREFIX);
  return {
    src: avif && ours ? link.href.replace(/\.jpg$/, '.avif') : link.href,
    msrc: thumbnail?.naturalWidth ? thumbnail.currentSrc : undefined,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    alt: thumbnail?.alt || link.dataset.caption,
    caption: link.dataset.caption,
  };
}

/** The pictures of the link's gallery, each once, and the position of the link's own. */
export function slidesAround(link: HTMLAnchorElement): { slides: SlideData[]; index: number } {
  const all = [...(link.closest('[data-gallery]')?.querySelectorAll<HTMLAnchorElement>('a[data-zoom]') ?? [link])];
  const own = all.filter((other) => other.closest('[data-gallery]') === link.closest('[data-gallery]'));
  const links = own.filter((each, at) => own.findIndex(({ href }) => href === each.href) === at);
  const avif = readsAvif();
  return { slides: links.map((each) => slideOf(each, avif)), index: links.findIndex(({ href }) => href === link.href) };
}
