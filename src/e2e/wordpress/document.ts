/** What a crawler reads in a page, a feed or a sitemap. */
import { DomUtils, parseDocument } from 'htmlparser2';

export interface Outline {
  links: string[];
  /** The page's title and headings, in order. */
  titles: string[];
}

export function outlineOf(markup: string, isXml: boolean): Outline {
  const elements = DomUtils.findAll(() => true, parseDocument(markup, { xmlMode: isXml }).children);
  const textsOf = (name: RegExp) =>
    elements.filter((element) => name.test(element.name)).map((element) => DomUtils.textContent(element));
  const attributes = elements.flatMap(({ attribs: { href, src, poster, srcset } }) => [
    href,
    src,
    poster,
    ...(srcset?.split(', ').map((candidate) => candidate.split(' ')[0]) ?? []),
  ]);
  return {
    links: [...attributes.filter((link) => link !== undefined), ...textsOf(/^(image:)?loc$/)],
    titles: textsOf(/^(title|h[1-3])$/),
  };
}
