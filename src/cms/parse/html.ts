/** HTML as a tree, however badly it was written. */
import { Parser } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

export interface Element {
  name: string;
  attributes: Attributes;
  children: Node[];
}

export type Node = Element | string;

/** The parser's work grows with the square of the depth, and browsers flatten what is much deeper. */
export const MAX_DEPTH = 200;

export function element(name: string, attributes: Attributes = {}, children: Node[] = []): Element {
  return { name, attributes, children };
}

/** The nodes, or else the elements that were open when the nesting became too deep. */
function build(html: string): { nodes: Node[]; open: Element[] } {
  const root = element('');
  const open: Element[] = [];
  const siblings = () => (open.at(-1) ?? root).children;
  const parser = new Parser({
    onopentag(name, attributes) {
      const opened = element(name, attributes);
      siblings().push(opened);
      if (open.push(opened) > MAX_DEPTH) parser.pause();
    },
    onclosetag: () => open.length > MAX_DEPTH || open.pop(),
    ontext(text) {
      // Text comes in pieces, cut at every entity.
      const nodes = siblings();
      nodes.push(typeof nodes.at(-1) === 'string' ? nodes.pop() + text : text);
    },
  });
  parser.end(html);
  return { nodes: root.children, open };
}

/** A tag that is opened again and again and never closed is flattened, and all the text is kept. */
export function parseHtml(html: string): Node[] {
  let { nodes, open } = build(html);
  if (open.length <= MAX_DEPTH) return nodes;
  const flattened = (isFlattened: (name: string) => boolean) =>
    html.replace(/<(\/?)([a-z][^\s/>]*)/gi, (tag, slash: string, name: string) => {
      if (!isFlattened(name.toLowerCase())) return tag;
      return !slash && /^(p|div|section|li|tr|h\d|blockquote)$/i.test(name) ? '<br' : '<wbr';
    });
  const repeated = new Set(open.slice(MAX_DEPTH / 2).map(({ name }) => name));
  const structure = /^(p|img|br|script|style)$/;
  ({ nodes, open } = build(flattened((name) => repeated.has(name) && !structure.test(name))));
  return open.length <= MAX_DEPTH ? nodes : build(flattened((name) => name === 'p' || !structure.test(name))).nodes;
}

export function isElement(node: Node | undefined): node is Element {
  return typeof node === 'object';
}

export function classesOf({ attributes }: Element): string[] {
  return attributes.class?.match(/\S+/g) ?? [];
}

export function hasClass(node: Node, name: string): boolean {
  return isElement(node) && node.attributes.class !== undefined && classesOf(node).includes(name);
}

export function descendants({ children }: Element): Element[] {
  return children.filter(isElement).flatMap((child) => [child, ...descendants(child)]);
}

export function textOf(node: Node): string {
  return isElement(node) ? node.children.map(textOf).join('') : node;
}

/** The declarations of an element's `style`. */
export function styleOf({ attributes: { style } }: Element): Attributes {
  const declarations = style?.match(/(?:url\([^()]*\)|[^;])+/g) ?? [];
  return Object.fromEntries(
    declarations.map((declaration) => {
      const [name = '', ...value] = declaration.replace(/!\s*important/i, '').split(':');
      const text = value.join(':').trim();
      return [name.trim().toLowerCase(), text.includes('url(') ? text : text.toLowerCase()];
    }),
  );
}
