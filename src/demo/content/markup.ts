/**
 * Turns the notation of the demo's bodies into the HTML that WordPress would serve. Each line is one block:
 *
 *   ## Heading     > Quotation     - List item     ? Question     [^1]: Footnote     <any ready-made HTML>
 *   ![Caption](works/key)                the picture of an item; several references make a gallery
 *
 * Within a line, `[words](works/key)` links to an item, `[words](uploads/path)` to a file, and `[^1]` to a footnote.
 */
import type { Locale } from '../../content/locales.ts';
import { HOME } from '../studio.ts';
import type { Directory } from './directory.ts';
import { type Entry, say } from './entry.ts';

const FIGURE = /^!\[(.*)\]\((.+)\)$/;
const FOOTNOTE = /^\[\^(\d+)\]: (.+)$/;

function uploadUrl(path: string): string {
  return `${HOME}/wp-content/uploads/${path}`;
}

export function renderBody(entry: Entry, lang: Locale, directory: Directory): string {
  const address = (target: string) =>
    target.startsWith('uploads/') ? uploadUrl(target.slice('uploads/'.length)) : directory.permalink(target, lang);

  const inline = (text: string) =>
    text
      .replace(/\[\^(\d+)\]/g, '<sup><a id="ref-$1" href="#note-$1">$1</a></sup>')
      .replace(/\[([^\]]+)\]\(([^)]+)\)/g, (_, words, target) => `<a href="${address(target)}">${words}</a>`);

  const block = (line: string) => {
    const [, caption = '', references] = FIGURE.exec(line) ?? [];
    if (references) {
      const images = references.split(' ').map((reference) => image(directory.find(reference).entry, lang));
      return (entry.classic ? classicFigure : blockFigure)(images, inline(caption));
    }
    const [, number, note] = FOOTNOTE.exec(line) ?? [];
    if (note) return `<ol><li id="note-${number}">${inline(note)} <a href="#ref-${number}">↑</a></li></ol>`;
    if (line.startsWith('<')) return line;
    if (line.startsWith('? ')) return `<p><strong>${inline(line.slice(2))}</strong></p>`;
    if (line.startsWith('- ')) return `<ul><li>${inline(line.slice(2))}</li></ul>`;
    if (line.startsWith('## ')) return `<h2${blockClass('heading')}>${line.slice(3)}</h2>`;
    if (line.startsWith('> ')) return `<blockquote${blockClass('quote')}><p>${inline(line.slice(2))}</p></blockquote>`;
    return `<p>${inline(line)}</p>`;
  };

  const blockClass = (name: string) => (entry.classic ? '' : ` class="wp-block-${name}"`);

  return say(entry.body, lang)
    .split('\n')
    .filter(Boolean)
    .map(block)
    .join('\n')
    .replace(/<\/(ul|ol)>\n<\1>/g, '');
}

function image({ files, title }: Entry, lang: Locale): string {
  const picture = files?.thumbnail;
  if (typeof picture?.file !== 'object') throw new Error(`The demo studio has no picture of ${say(title, lang)}`);
  const size = `width="${picture.file.width}" height="${picture.file.height}"`;
  return `<img class="wp-image-${picture.id}" src="${uploadUrl(picture.path)}" alt="${say(title, lang)}" ${size} />`;
}

function blockFigure(images: string[], caption: string): string {
  const legend = `<figcaption class="wp-element-caption">${caption}</figcaption>`;
  const figure = (inner: string) => `<figure class="wp-block-image size-full">${inner}</figure>`;
  if (images.length === 1) return figure(images[0] + legend);
  return `<figure class="wp-block-gallery has-nested-images columns-${images.length}">${images.map(figure).join('')}${legend}</figure>`;
}

function classicFigure(images: string[], caption: string): string {
  const legend = `<p class="wp-caption-text">${caption}</p>`;
  if (images.length === 1)
    return `<div style="width: 1810px" class="wp-caption aligncenter">${images[0]}${legend}</div>`;
  const items = images.map((inner) => `<dl class="gallery-item"><dt class="gallery-icon">${inner}</dt></dl>`);
  return `<div id="gallery-1" class="gallery gallery-columns-${images.length} gallery-size-full">${items.join('')}</div>${legend}`;
}
