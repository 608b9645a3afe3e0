type Click = Pick<MouseEvent, 'button' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'defaultPrevented'>;

/** Any other click asks the browser for a new tab, a window or a download, or has been handled already. */
export function isPlainClick(click: Click): boolean {
  const modified = click.altKey || click.ctrlKey || click.metaKey || click.shiftKey;
  return click.button === 0 && !modified && !click.defaultPrevented;
}
