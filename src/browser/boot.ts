/**
 * The only script that a document names directly. A page is whole without the others, so they wait for the first
 * screen's pictures, which then show half a second sooner on a slow line.
 */
import { SCRIPTS_ID } from '../pages/page.ts';
import { pause } from '../ui/interactive/timing.ts';

/** A picture may hang, or have to be resized first. */
const LONGEST_WAIT_MS = 1000;

const pictures = [...document.querySelectorAll<HTMLImageElement>('img[fetchpriority=high]')];
Promise.race([Promise.allSettled(pictures.map((picture) => picture.decode())), pause(LONGEST_WAIT_MS)]).then(() => {
  const scripts = document.getElementById(SCRIPTS_ID) as HTMLTemplateElement;
  document.head.append(document.importNode(scripts.content, true));
});
