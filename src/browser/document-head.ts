import { LANGUAGE_TAGS } from '../content/locales.ts';
import { headTags } from '../pages/head.ts';
import type { Page } from '../pages/page.ts';

/** Leaves the document with the language, title and metadata that the server would have given this page. */
export function updateHead(page: Page): void {
  document.documentElement.lang = LANGUAGE_TAGS[page.locale];
  document.title = page.meta.title;
  for (const element of document.head.querySelectorAll('[data-page]')) element.remove();
  for (const { tag, attributes, text } of headTags(page)) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.dataset.page = '';
    element.textContent = text ?? '';
    document.head.append(element);
  }
}
