/** What an editor meant by an inline style or a class, said with our own elements and classes. No style gets through. */
import { type Attributes, classesOf, type Element } from './html.ts';

/** The width of a column of text, of which percentages are taken. */
const COLUMN_PX = 600;
const UNITS: Record<string, number> = {
  px: 1,
  pt: 4 / 3,
  em: 16,
  rem: 16,
  cm: 37.8,
  mm: 3.78,
  in: 96,
  '%': COLUMN_PX / 100,
};
/** The classic editor indents by 30 or 40 pixels a step, and Word by 28 or 48. */
const INDENT_PX = 40;
const DEEPEST_INDENT = 4;
const COLUMN_SHARES = 12;

/** The classes that the site's style sheets know. */
const KNOWN_CLASS = new RegExp(
  `^(${[
    'wp-block-(buttons|button__link|columns?|cover|file|footnotes|gallery|media-text|pullquote|social-links|spacer|verse)',
    'wp-caption(-text)?|gallery(-item)?|blocks-gallery-grid|footnotes|backdrop|columns-[1-9]|align(left|right|center)',
    'has-(background|drop-cap|media-on-the-right|text-align-(center|right))|is-(layout-(flex|grid)|vertical)',
  ].join('|')})$`,
);

const LIST_TYPES: Attributes = { a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman', 1: 'decimal' };
const LIST_STYLE =
  /\b(none|disc|circle|square|decimal(-leading-zero)?|(lower|upper)-(alpha|roman)|lower-greek|cjk-ideographic)\b/;

/** Zero for a length that is negative or cannot be read. */
export function pixels(length = ''): number {
  const [, amount, unit] = /^(\d*\.?\d+)([a-z%]*)$/.exec(length.trim().slice(0, 20)) ?? [];
  return Math.round(Number(amount) * (UNITS[unit || 'px'] ?? 0)) || 0;
}

function listClass({ name, attributes: { type = '' } }: Element, style: Attributes): string | undefined {
  if (name !== 'ol' && name !== 'ul') return undefined;
  const written = style['list-style-type'] ?? style['list-style'] ?? LIST_TYPES[type] ?? type;
  const kind = LIST_STYLE.exec(String(written).replace('latin', 'alpha'))?.[0];
  return kind && `list-${kind}`;
}

function indentClasses({ name }: Element, style: Attributes): string[] {
  if (!/^(p|div|section|h\d)$/.test(name)) return [];
  const sideOf = (side: string) => pixels(style[`margin-${side}`]) + pixels(style[`padding-${side}`]);
  // Equal margins on both sides frame a pasted article, and are no indent.
  const steps = Math.min(Math.round((sideOf('left') - sideOf('right')) / INDENT_PX), DEEPEST_INDENT);
  return [steps > 0 ? `indent-${steps}` : '', pixels(style['text-indent']) > 0 ? 'indent-first-line' : ''];
}

/** A column's width, or that of the picture beside a text, in twelfths. */
function shareClass(style: Attributes): string | undefined {
  const width = pixels(style['flex-basis'] ?? /\S+%/.exec(style['grid-template-columns'] ?? '')?.[0]);
  const share = Math.round((width / COLUMN_PX) * COLUMN_SHARES);
  return width > 0 && share < COLUMN_SHARES ? `share-${Math.max(share, 1)}` : undefined;
}

export function classesFor(source: Element, style: Attributes): string[] {
  const own = classesOf(source).map((name) => name.replace('gallery-columns-', 'columns-'));
  const { align = source.name === 'center' ? 'center' : '' } = source.attributes;
  const side = /^(center|right)$/i.exec(style['text-align'] ?? align)?.[0].toLowerCase();
  const isLaidOut = own.includes('wp-block-column') || own.includes('wp-block-media-text');
  const classes = [
    // Columns, galleries and the like have layouts of their own.
    ...own.filter((name) => KNOWN_CLASS.test(name) && (!name.startsWith('is-') || own.includes('wp-block-group'))),
    side && `has-text-align-${side}`,
    own.includes('screen-reader-text') && 'visually-hidden',
    listClass(source, style),
    ...indentClasses(source, style),
    isLaidOut && shareClass(style),
  ];
  return [...new Set(classes)].filter((name): name is string => Boolean(name));
}

export type Emphasis = 'strong' | 'em' | 'u' | 's' | 'sup' | 'sub' | 'mark';

/** Each emphasis that a style turns on or off. */
export function emphasisIn(style: Attributes): Partial<Record<Emphasis, boolean>> {
  const says = (value: string | undefined, pattern: RegExp) =>
    value && value !== 'inherit' ? pattern.test(value) : undefined;
  const lines = style['text-decoration-line'] ?? style['text-decoration'];
  return {
    strong: says(style['font-weight'] ?? style.font, /\bbold|\b[6-9]00\b/),
    em: says(style['font-style'] ?? style.font, /italic|oblique/),
    u: says(lines, /underline/),
    s: says(lines, /line-through/),
    sup: says(style['vertical-align'], /super/) || undefined,
    sub: says(style['vertical-align'], /sub/) || undefined,
    // The block editor colours text with a mark whose background is clear.
    mark: says(style['background-color'], /transparent|rgba\(.*,\s*0\)/) ? false : undefined,
  };
}
