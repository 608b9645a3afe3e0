/** A browser follows a text fragment only when it loads a document. This does the same for a page that we showed. */

/** Spaces are left out on both sides, since markup and text need not agree on them. */
function rangeOf(passage: string, root: Node): Range | undefined {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const places: [Node, number][] = [];
  let letters = '';
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    // Such as the caption in a closed panel.
    if (node.parentElement?.closest('.cite, .print-only')) continue;
    for (const { 0: letter, index } of (node.textContent ?? '').matchAll(/\S/g)) {
      letters += letter;
      places.push([node, index]);
    }
  }
  const wanted = passage.replace(/\s/g, '');
  const at = letters.indexOf(wanted);
  const [first, last] = [places[at], places[at + wanted.length - 1]];
  if (!first || !last) return undefined;
  const range = new Range();
  range.setStart(...first);
  range.setEnd(last[0], last[1] + 1);
  return range;
}

export function showPassage(passage: string): void {
  const main = document.getElementById('main');
  const range = main && rangeOf(passage, main);
  const block = range?.startContainer.parentElement;
  if (!range || !block) return;
  block.closest('details')?.setAttribute('open', '');
  if (block.tabIndex < 0) block.tabIndex = -1;
  block.dataset.passage = '';
  block.focus({ preventScroll: true });
  scrollBy(0, range.getBoundingClientRect().top - innerHeight / 3);
  // Older webviews have no highlights.
  if ('highlights' in CSS) CSS.highlights.set('passage', new Highlight(range));
  else getSelection()?.addRange(range);
}
