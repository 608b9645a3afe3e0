/** Blocks that depend on WordPress's own scripts or styles, rewritten as plain HTML. */
import {
  type Attributes,
  classesOf,
  descendants,
  type Element,
  element,
  hasClass,
  isElement,
  type Node,
  textOf,
} from './html.ts';

type Rewrite = (block: Element) => Node[];

const nothing: Rewrite = () => [];
const ownLine: Rewrite = ({ children }) => [element('p', {}, children)];

function withClass(node: Element, name: string): Element {
  return element(node.name, { ...node.attributes, class: name }, node.children);
}

/** By class. A result must not have its block's class again. */
const BLOCKS = new Map<string, Rewrite>(
  Object.entries({
    'wp-block-accordion-item'(block) {
      const [heading, ...panel] = block.children.filter((node) => isElement(node) || node.trim());
      const open = hasClass(block, 'is-open') ? '' : undefined;
      return [
        element('details', { id: block.attributes.id, open }, [element('summary', {}, [heading ?? '']), ...panel]),
      ];
    },
    'wp-block-accordion-heading__toggle-icon': nothing,
    // The links to the file stand beside its preview, and a quotation with a link beside an embedded post.
    'wp-block-file__embed': nothing,
    'wp-embedded-content': (block) => (block.name === 'iframe' ? [] : ownLine(block)),
    'lightbox-trigger': nothing,
    'wp-block-navigation__responsive-container-open': nothing,
    'wp-block-navigation__responsive-container-close': nothing,
    'wp-block-social-link-anchor': (link) => [element('a', { href: link.attributes.href }, [textOf(link).trim()])],
    'wp-block-search': (form) => {
      const label = descendants(form).find(({ name }) => name === 'label');
      return [element('p', {}, [element('a', { href: 'search/' }, label?.children)])];
    },
    'wp-playlist': (block) => descendants(block).find(({ name }) => name === 'noscript')?.children ?? [],
    'wp-block-cover-image': (block) => [withClass(block, 'wp-block-cover')],
    'wp-block-cover__image-background': (block) => [withClass(block, 'backdrop')],
    'wp-block-text-columns': (block) => [withClass(block, 'wp-block-columns')],
    'wp-block-latest-posts__post-date': ownLine,
    'wp-block-latest-comments__comment-date': ownLine,
    'wp-block-rss__item-publish-date': ownLine,
    'wp-block-rss__item-author': ownLine,
    'wp-smiley': ({ attributes }) => [attributes.alt ?? ''],
    emoji: ({ attributes, children }) => (attributes.alt ? [attributes.alt] : children),
  } satisfies Record<string, Rewrite>),
);

/** A background that is the block's picture becomes one. Behind pasted text, it is only decoration. */
function withBackground(block: Element, src: string): Node[] | undefined {
  const { style: _style, ...attributes } = block.attributes;
  const picture = element('img', { src, alt: attributes['aria-label'], class: 'backdrop' });
  if (descendants(block).some(({ name, attributes }) => name === 'img' && attributes.src === src)) {
    return [element(block.name, attributes, block.children)];
  }
  if (hasClass(block, 'backdrop')) return [picture];
  if (hasClass(block, 'wp-block-cover') || hasClass(block, 'wp-block-group')) {
    return [element('div', { ...attributes, class: 'wp-block-cover' }, [picture, element('div', {}, block.children)])];
  }
  return textOf(block).trim() ? undefined : [element('img', { src }), ...block.children];
}

export function backgroundOf(style: Attributes): string | undefined {
  return /url\(["']?([^"'()]+)/.exec(style['background-image'] ?? style.background ?? '')?.[1];
}

/** What stands in the element's place, if it is such a block. */
export function rewriteBlock(block: Element, style: Attributes): Node[] | undefined {
  const rewrite = classesOf(block).flatMap((name) => BLOCKS.get(name) ?? [])[0];
  const background = block.name === 'img' ? undefined : backgroundOf(style);
  return rewrite?.(block) ?? (background ? withBackground(block, background) : undefined);
}
