/** Swaps a video's link for its player. Until now, the provider has not been contacted. */
export function openPlayer(link: HTMLAnchorElement, address: string): void {
  const player = document.createElement('iframe');
  player.title = link.textContent;
  player.allow = 'autoplay; encrypted-media; fullscreen; picture-in-picture';
  // Players refuse to start without a referrer, but need not know the page.
  player.referrerPolicy = 'strict-origin';
  player.src = address;

  const box = document.createElement('span');
  box.className = link.className;
  box.dataset.player = address;
  box.append(player);
  // The link stays, hidden, since React may own it.
  link.after(box);
  link.style.display = 'none';
  player.focus();
}
