/** The elements and attributes that a body may have, and where. */
import type { Attributes, Element } from './html.ts';

const words = (text: string) => new Set(text.split(' '));

export const BLOCKS = words(
  'p div hr h2 h3 h4 h5 h6 blockquote pre address figure figcaption ul ol li dl dt dd details summary ' +
    'table caption thead tbody tfoot tr th td',
);
const INLINE = words(
  'a br span q cite code kbd samp var dfn em strong i b u s del ins sub sup small mark abbr bdi bdo ruby rt rp',
);
const MATH = words(
  'mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom menclose msub msup msubsup munder mover ' +
    'munderover mmultiscripts mprescripts none mtable mtr mtd semantics',
);

/** No reader sees what is inside these. */
export const UNSEEN = words(
  'script style head title template noscript noembed noframes xml textarea select datalist input canvas ' +
    'defs desc metadata annotation annotation-xml',
);
export const EMBEDS = words('iframe embed object video audio');
export const VOID = words('br hr img source track');

/** What the doctor calls the elements that a reader would miss. */
export const MISSED = new Map(
  Object.entries({
    script: 'a script',
    form: 'a form',
    select: 'a form',
    textarea: 'a form',
    canvas: 'a canvas',
    svg: 'an SVG drawing',
  }),
);

const RENAMED = new Map([
  ...[...words('section article aside header footer main nav center form fieldset legend hgroup')].map(
    (name) => [name, 'div'] as const,
  ),
  ...Object.entries({ h1: 'h2', menu: 'ul', xmp: 'pre', tt: 'code', strike: 's', acronym: 'abbr' }),
]);

/** Anywhere else, a browser would end other elements for them, and the body could break out of its own. */
const PARENTS = new Map(
  Object.entries({
    li: words('ul ol'),
    dt: words('dl'),
    dd: words('dl'),
    caption: words('table'),
    thead: words('table'),
    tbody: words('table'),
    tfoot: words('table'),
    tr: words('table thead tbody tfoot'),
    th: words('tr'),
    td: words('tr'),
  }),
);

/** The element that wraps a child which is out of place in a table or list. */
export function wrapperFor(parent: string, child: string): string | undefined {
  if (PARENTS.get(child)?.has(parent)) return undefined;
  if (parent === 'ul' || parent === 'ol') return child === 'ul' || child === 'ol' ? undefined : 'li';
  if (parent === 'tr') return 'td';
  return PARENTS.get('tr')?.has(parent) ? 'tr' : undefined;
}

/** Our name for an element, given the names of those around it. What we do not know is a span. */
export function nameFor(written: string, around: string[]): string {
  if (around.includes('math')) return MATH.has(written) ? written : 'mrow';
  const name = RENAMED.get(written) ?? written;
  if (PARENTS.get(name)?.has(around.at(-1) ?? '') === false) return 'div';
  if (/^h\d$/.test(name) && around.some((outer) => /^(h\d|summary)$/.test(outer))) return 'span';
  if (name === 'a' && around.includes('a')) return 'span';
  return BLOCKS.has(name) || INLINE.has(name) || name === 'math' ? name : 'span';
}

const ATTRIBUTES = new Map(
  Object.entries({
    a: ['title', 'aria-label'],
    abbr: ['title'],
    ol: ['start', 'reversed', 'type'],
    li: ['value'],
    th: ['colspan', 'rowspan', 'scope'],
    td: ['colspan', 'rowspan'],
    details: ['open'],
    math: ['display'],
  }),
);
const MATH_ATTRIBUTES = [
  ...words('mathvariant displaystyle stretchy fence accent linethickness columnalign notation width'),
];

/** Ids of the page around the body, which an anchor in the body must not take over. */
const RESERVED_IDS = words('app main page-data page-scripts announcer message');

export function attributesFor(name: string, source: Element, style: Attributes): Attributes {
  const { attributes } = source;
  const id = attributes.id || (source.name === 'a' && attributes.name) || undefined;
  const own = MATH.has(name) ? MATH_ATTRIBUTES : (ATTRIBUTES.get(name) ?? []);
  return {
    id: id && !RESERVED_IDS.has(id) ? id : undefined,
    // Word marks every Latin word of a Chinese text as English, which would change the line height in mid-line.
    lang: /^[A-Z]{2}-[A-Z]{2}$/.test(attributes.lang ?? '') ? undefined : attributes.lang,
    dir: /^(ltr|rtl|auto)$/i.exec(attributes.dir ?? style.direction ?? '')?.[0],
    ...Object.fromEntries(own.map((key) => [key, attributes[key]])),
    // They may scroll, which a keyboard must be able to do.
    tabindex: name === 'table' || name === 'pre' ? '0' : undefined,
  };
}
