/**
 * The only script that a document names directly. It gives the first screen's pictures a slow line to themselves: the
 * other scripts, without which a page is whole, wait for them, as do a phone’s lazy pictures (see picture.css).
 */
import { SCRIPTS_ID } from '../pages/page.ts';
import { pause } from '../ui/interactive/timing.ts';

/** A picture may hang, or have to be resized first. As in picture.css. */
const LONGEST_WAIT_MS = 1500;

const pictures = [...document.querySelectorAll<HTMLImageElement>('img[fetchpriority=high]')];
Promise.race([Promise.allSettled(pictures.map((picture) => picture.decode())), pause(LONGEST_WAIT_MS)]).then(() => {
  document.documentElement.dataset.booted = '';
  const scripts = document.getElementById(SCRIPTS_ID) as HTMLTemplateElement;
  document.head.append(document.importNode(scripts.content, true));
});
