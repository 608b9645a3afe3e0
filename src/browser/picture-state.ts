function mark(picture: HTMLImageElement): void {
  picture.dataset.state = picture.naturalWidth > 0 ? 'loaded' : 'failed';
}

/** Marks every picture as loaded or failed, for the placeholder's styles. A failed one is not tried again. */
export function watchPictures(): void {
  const onSettled = ({ target }: Event) => target instanceof HTMLImageElement && mark(target);
  // These events do not bubble, but they can be captured.
  document.addEventListener('load', onSettled, true);
  document.addEventListener('error', onSettled, true);
  // Some browsers call a lazy picture complete before they have chosen its source.
  for (const picture of document.images) if (picture.complete && picture.currentSrc) mark(picture);
}
