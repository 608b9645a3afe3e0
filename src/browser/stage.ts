/** The part of the viewer that shows one picture at a time, and zooms into its tiles. */
import OpenSeadragon from 'openseadragon';
import { imageServicePath, PICTURES_PREFIX } from '../content/pictures.ts';

const SWIPE_PX = 60;
const PAN_SHARE = 0.2;
/** How far a picture whose own pixels are not known yet can be enlarged from fitting the screen. */
const ZOOM_UNTIL_KNOWN = 12;
const ZOOM_ADDRESS = new RegExp(`^${PICTURES_PREFIX}zoom/(.*)\\.jpg$`);

type Source = OpenSeadragon.TileSourceSpecifier['tileSource'];

interface StageEvents {
  onZoom(isZoomed: boolean): void;
  onSwipe(direction: 'left' | 'right' | 'vertical'): void;
}

/** The browser has already shown, by its choice among the page's sources, whether it reads AVIF. */
const readsAvif = () =>
  [...document.images].some((image) => image.naturalWidth && /\.avif(\?|$)/.test(image.currentSrc));

const wholeImage = (url: string): Source => ({ type: 'image', url, buildPyramid: false });

/** What can be shown at once, and what makes it sharp. A picture CDN has no tiles, only one large file. */
function sourcesOf(link: HTMLAnchorElement): { preview?: Source; sharp: Promise<Source> } {
  const image = link.querySelector('img');
  const loaded = image?.naturalWidth ? wholeImage(image.currentSrc) : undefined;
  const source = link.origin === location.origin && ZOOM_ADDRESS.exec(link.pathname)?.[1];
  if (!source) return { preview: loaded, sharp: Promise.resolve(wholeImage(link.href)) };

  const format = readsAvif() ? 'avif' : 'jpg';
  const service = imageServicePath({ source, query: link.search.slice(1) });
  const tiles = async (): Promise<Source> => {
    const response = await fetch(`${service}/info.json`);
    if (!response.ok) throw new Error(await response.text());
    // The site may be open under another name than its own, from which it would refuse tiles.
    return { ...(await response.json()), id: location.origin + service, preferredFormats: [format] };
  };
  const whole = (error: unknown) => {
    console.warn('The picture has no tiles', error);
    return wholeImage(link.href);
  };
  const preview = loaded ?? wholeImage(`${PICTURES_PREFIX}w960/${source}.${format}${link.search}`);
  return { preview, sharp: tiles().catch(whole) };
}

export function createStage(element: HTMLElement, { onZoom, onSwipe }: StageEvents) {
  // Given this inert one, the library adds no inline stylesheet, which the page's policy would refuse.
  element.appendChild(document.createElementNS(null, 'style')).setAttribute('data-openseadragon-mobile-css', '');
  const side = innerWidth > 960 ? 76 : 0;
  const viewer = OpenSeadragon({
    element,
    drawer: 'canvas',
    showNavigationControl: false,
    keyboardNavEnabled: false,
    tabIndex: -1,
    viewportMargins: { top: 60, bottom: 72, left: side, right: side },
    animationTime: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 0.5,
    minZoomImageRatio: 1,
    visibilityRatio: 1,
    // Only the scale nearest to the screen's own is fetched, since the preview stands in for the coarser ones.
    immediateRender: true,
    minPixelRatio: 0.7,
    imageLoaderLimit: 6,
    timeout: 120_000,
    tileRetryMax: 2,
    gestureSettingsMouse: { clickToZoom: false },
    gestureSettingsTouch: { dblClickToZoom: false },
  });
  const { viewport, world } = viewer;
  const isZoomed = () => world.getItemCount() > 0 && viewport.getZoom() > viewport.getHomeZoom() * 1.02;
  const limitZoom = (maxZoomLevel: number) => Object.assign(viewport, { maxZoomLevel });
  let shown: HTMLAnchorElement | undefined;
  let wasZoomed = false;
  let dragged: OpenSeadragon.Point | undefined;

  /** One pixel of the picture to one of the page, unless that is hardly larger. */
  function closeUpZoom(): number {
    const ownPixels = world.getItemAt(world.getItemCount() - 1)?.imageToViewportZoom(1) ?? 0;
    return Math.max(ownPixels, viewport.getHomeZoom() * 2);
  }

  function toggleZoom(at?: OpenSeadragon.Point): void {
    if (isZoomed()) viewport.goHome();
    else viewport.zoomTo(closeUpZoom(), at && viewport.pointFromPixel(at, true)).applyConstraints();
  }

  const add = (tileSource: Source) =>
    new Promise<boolean>((resolve) =>
      viewer.addTiledImage({ tileSource, success: () => resolve(true), error: () => resolve(false) }),
    );

  /** The tiles are laid over the preview, so whatever the visitor has done meanwhile stays. False if neither loads. */
  async function show(link: HTMLAnchorElement): Promise<boolean> {
    shown = link;
    viewer.close();
    const { preview, sharp } = sourcesOf(link);
    const previewed = preview !== undefined && (await add(preview));
    if (shown === link) limitZoom(viewport.getHomeZoom() * ZOOM_UNTIL_KNOWN);
    const source = await sharp;
    const sharpened = shown === link && (await add(source));
    if (shown === link) limitZoom(Math.max(closeUpZoom() * 2, viewport.getZoom()));
    return previewed || sharpened || shown !== link;
  }

  viewer.addHandler('viewport-change', () => {
    wasZoomed = isZoomed();
    onZoom(wasZoomed);
  });
  viewer.addHandler('after-resize', () => wasZoomed || requestAnimationFrame(() => shown && viewport.goHome(true)));
  const isMouse = (event: Event) => (event as PointerEvent).pointerType === 'mouse';
  viewer.addHandler(
    'canvas-click',
    (click) => click.quick && isMouse(click.originalEvent) && toggleZoom(click.position),
  );
  viewer.addHandler('canvas-double-click', (tap) => isMouse(tap.originalEvent) || toggleZoom(tap.position));
  viewer.addHandler('canvas-press', () => {
    dragged = isZoomed() ? undefined : new OpenSeadragon.Point();
  });
  viewer.addHandler('canvas-pinch', () => {
    dragged = undefined;
  });
  viewer.addHandler('canvas-drag', ({ delta }) => {
    dragged = dragged?.plus(delta);
  });
  viewer.addHandler('canvas-drag-end', () => {
    const { x = 0, y = 0 } = dragged ?? {};
    // Not while the library is still handling the gesture.
    if (Math.abs(x) > Math.max(SWIPE_PX, Math.abs(y))) setTimeout(onSwipe, 0, x < 0 ? 'left' : 'right');
    else if (Math.abs(y) > 2 * SWIPE_PX) setTimeout(onSwipe, 0, 'vertical');
  });

  return {
    show,
    isZoomed,
    toggleZoom,
    zoomBy: (factor: number) => viewport.zoomBy(factor).applyConstraints(),
    pan(x: number, y: number) {
      const { width, height } = viewport.getBounds();
      viewport.panBy(new OpenSeadragon.Point(x * width, y * height).times(PAN_SHARE)).applyConstraints();
    },
    destroy() {
      shown = undefined;
      viewer.destroy();
    },
  };
}
