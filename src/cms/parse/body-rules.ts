import type sanitizeHtml from 'sanitize-html';

/** What a body may contain. `img` gets through only as the placeholder that the sanitiser itself puts in. */
export const BODY_RULES: sanitizeHtml.IOptions = {
  allowedTags: [
    ...'p br hr div span h2 h3 h4 h5 h6 blockquote q cite pre code address figure figcaption img a'.split(' '),
    ...'em strong i b u s del ins sub sup small mark abbr ruby rt rp ul ol li dl dt dd'.split(' '),
    ...'table caption thead tbody tfoot tr th td details summary'.split(' '),
  ],
  allowedAttributes: {
    '*': ['id', 'class', 'lang'],
    a: ['href', 'target', 'rel'],
    img: ['data-slot'],
    abbr: ['title'],
    ol: ['start', 'reversed'],
    th: ['colspan', 'rowspan', 'scope'],
    td: ['colspan', 'rowspan'],
    table: ['tabindex'],
    pre: ['tabindex'],
  },
  allowedClasses: {
    '*': [
      /^wp-(block|caption)[\w-]*$/,
      /^gallery(-item|-icon|-caption|-columns-\d)?$/,
      /^(align|has-text-align-)\w+$/,
      'footnotes',
    ],
  },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'template', 'svg', 'math', 'title', 'xmp'],
};

/** Ids of the page around the body, which an anchor in the body must not take over. */
const RESERVED_IDS = new Set(['app', 'main', 'page-data']);

/** Keeps alignment, the one inline style that carries meaning, as a class. */
export function commonAttributes({ style = '', align, id, ...rest }: sanitizeHtml.Attributes): sanitizeHtml.Attributes {
  const alignment = /text-align:\s*(center|right)/i.exec(style)?.[1] ?? align;
  if (alignment) rest.class = `${rest.class ?? ''} has-text-align-${alignment.toLowerCase()}`;
  if (id && !RESERVED_IDS.has(id)) rest.id = id;
  return rest;
}
