/** Returns a function that has screen readers say a text. The region is made early, or they would not watch it. */
export function createAnnouncer(): (text: string) => void {
  const region = document.createElement('div');
  region.id = 'announcer';
  region.className = 'visually-hidden';
  region.style.top = '0';
  region.setAttribute('aria-live', 'polite');
  region.setAttribute('aria-atomic', 'true');
  document.body.append(region);
  return (text) => {
    region.textContent = text;
  };
}
