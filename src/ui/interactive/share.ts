import type { MessageKey } from '../../i18n/translate.ts';

/** The only way on plain http, where there is no `navigator.clipboard`. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  // Read-only, or a phone would raise its keyboard.
  field.readOnly = true;
  field.style.cssText = 'position:fixed;top:0;opacity:0';
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** Resolves to whether the text reached the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  if (!navigator.clipboard) return copyBySelection(text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch (error) {
    console.debug('The clipboard refused the text', error);
    return copyBySelection(text);
  }
}

/** Shares in the best way that the device has. Resolves to what the visitor should be told, if anything. */
export async function share(title: string, url: string): Promise<MessageKey | undefined> {
  if (navigator.share) {
    try {
      await navigator.share({ title, url });
      return undefined;
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (cancelled) return undefined;
      console.debug('The share sheet did not open', error);
    }
  }
  return (await copyText(url)) ? 'toolbar.link-copied' : 'toolbar.copy-failed';
}
