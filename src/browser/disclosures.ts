/** `<details data-dismiss>` makes the dropdowns and the phone menu. They open without scripts; this closes them. */

const OPEN = 'details[data-dismiss][open]';

function openDisclosures(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>(OPEN)];
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

function coversScreen(details: HTMLDetailsElement): boolean {
  return [details, ...details.children].some((part) => isShown(part) && getComputedStyle(part).position === 'fixed');
}

/** Closes all but those around the given element. */
export function closeDisclosures(except?: EventTarget | null): void {
  for (const details of openDisclosures()) {
    if (!(except instanceof Node && details.contains(except))) details.open = false;
  }
}

function keepFocusInside(details: HTMLDetailsElement, event: KeyboardEvent): void {
  const stops = [...details.querySelectorAll<HTMLElement>('summary, a[href], button, input')].filter(isShown);
  const [edge, opposite] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
  if (document.activeElement !== edge && details.contains(document.activeElement)) return;
  event.preventDefault();
  opposite?.focus();
}

function onKey(event: KeyboardEvent): void {
  const open = openDisclosures();
  const innermost = open[open.length - 1];
  if (event.key === 'Escape' && innermost) {
    innermost.open = false;
    innermost.querySelector('summary')?.focus();
  }
  const menu = event.key === 'Tab' && open.find(coversScreen);
  if (menu) keepFocusInside(menu, event);
}

function lockScroll(): void {
  document.documentElement.style.overflow = openDisclosures().some(coversScreen) ? 'hidden' : '';
}

export function watchDisclosures(): void {
  document.addEventListener('keydown', onKey);
  document.addEventListener('click', ({ target }) => closeDisclosures(target));
  document.addEventListener('keyup', ({ key, target }) => key === 'Tab' && closeDisclosures(target));
  document.addEventListener('toggle', lockScroll, true);
  // A window that grows hides the phone menu, which must not leave the page locked.
  addEventListener('resize', () => {
    for (const details of openDisclosures()) details.open = isShown(details);
  });
  lockScroll();
}
