import PhotoSwipe from 'photoswipe';
import type { Translate } from '../i18n/translate.ts';
import { slidesAround } from './slides.ts';

function addCaption(viewer: PhotoSwipe): void {
  viewer.ui?.registerElement({
    name: 'caption',
    appendTo: 'root',
    onInit(element) {
      element.setAttribute('aria-live', 'polite');
      viewer.on('change', () => {
        element.textContent = viewer.currSlide?.data.caption ?? '';
      });
    },
  });
}

/** Swaps a slide's assumed size for its real one, so that full zoom is one pixel of the file to one on screen. */
function adoptNaturalSizes(viewer: PhotoSwipe): void {
  viewer.on('contentLoadImage', ({ content }) => {
    const picture = content.element;
    if (!(picture instanceof HTMLImageElement)) return;
    picture.addEventListener('load', () => {
      const size = { width: picture.naturalWidth, height: picture.naturalHeight };
      const { slide } = content;
      Object.assign(content, size);
      Object.assign(content.data, size);
      if (!slide || viewer.isDestroying || (slide.width === size.width && slide.height === size.height)) return;
      Object.assign(slide, size, { currZoomLevel: slide.zoomLevels.initial });
      slide.resize();
    });
  });
}

export function openViewer(link: HTMLAnchorElement, t: Translate, onClosed: () => void): { close(): void } {
  const { slides, index } = slidesAround(link);
  const viewer = new PhotoSwipe({
    dataSource: slides,
    index,
    bgOpacity: 1,
    // PhotoSwipe ignores `close` while it animates, and Back must always close it. The fade is in viewer.css.
    showHideAnimationType: 'none',
    paddingFn: ({ x }) => ({ top: 60, bottom: 72, left: x > 960 ? 76 : 0, right: x > 960 ? 76 : 0 }),
    // Each picture is large, so only the next is fetched ahead.
    preload: [0, 1],
    wheelToZoom: true,
    secondaryZoomLevel: ({ fit }) => Math.max(1, fit * 2),
    maxZoomLevel: 4,
    closeTitle: t('zoom.close'),
    zoomTitle: t('zoom.toggle'),
    arrowPrevTitle: t('zoom.previous'),
    arrowNextTitle: t('zoom.next'),
    errorMsg: t('zoom.failed'),
  });
  viewer.addFilter('placeholderSrc', (_, content) => content.data.msrc ?? false);
  viewer.on('uiRegister', () => addCaption(viewer));
  viewer.on('destroy', onClosed);
  adoptNaturalSizes(viewer);
  viewer.init();
  viewer.element?.setAttribute('aria-label', t('zoom.label'));
  viewer.element?.setAttribute('aria-modal', 'true');
  return viewer;
}
