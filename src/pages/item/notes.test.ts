import { expect, test } from 'vitest';
import { withMarginNotes } from './notes.ts';

const mark = (id) => `<sup><a href="#${id}" id="${id}-link">1</a></sup>`;
const NOTES = '<ol><li id="a">See <a href="/en/x">"Nets"</a> &amp; &lt;b&gt;. <a href="#a-link">↩︎</a></li></ol>';

test('a note is repeated after its mark as text, without its way back', () => {
  const repeat = 'data-note="1. See &quot;Nets&quot; &amp; &lt;b&gt;."';
  expect(withMarginNotes(`<p>Nets${mark('a')}</p>${NOTES}`)).toBe(
    `<p>Nets${mark('a')}<span class="margin-note" aria-hidden="true" ${repeat}></span></p>${NOTES}`,
  );
});

test('a mark that leads to no note is left alone', () => {
  const html = `<p>Nets${mark('b')}</p>${NOTES}`;
  expect(withMarginNotes(html)).toBe(html);
});
