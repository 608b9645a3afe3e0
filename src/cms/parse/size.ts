/** Reads a work's size from its fields or, where those are empty, from its text. It never guesses. */
import { CM_PER_INCH, type Size } from '../../content/size.ts';

const UNITS: [pattern: string, centimetres: number][] = [
  ['cms?|centimet(?:re|er)s?|厘米|釐米|公分', 1],
  ['mm|millimet(?:re|er)s?|毫米', 0.1],
  ['m|met(?:re|er)s?|米|公尺', 100],
  // "3 x 4 in the series" holds no inches.
  ["inch(?:es)?|in\\.|ins?(?! (?!by )[a-wyz])|英寸|英吋|[\"”]|′′|''", CM_PER_INCH],
  ['feet|ft\\.?|英尺', 12 * CM_PER_INCH],
];
const AXES = ['h|height|high|高度?|纵|縱', 'w|width|wide|宽度?|寬度?|横|橫', 'd|depth|deep|深度?|厚度?'];

const AXIS = `(?:${AXES.join('|')})`;
const NUMBER = String.raw`(?:\d+ )?\d\d?[/⁄]\d\d?|\d{1,2},\d{3}(?:\.\d+)?|\d{1,3},\d\d?|\d+(?:\.\d{1,3})?`;
const UNIT = `(?:${UNITS.map(([pattern]) => pattern).join('|')})(?![a-wyz])`;
const LABEL = String.raw`(?: ?\(?(${AXIS})(?![a-wyz])\)?)?`;
/** Its groups: a label, the number, a label, the unit, a label. */
const MEASURE = String.raw`(?:\(?(?<![a-wyz])(${AXIS})\)?[.:]? ?)?(${NUMBER})(?!\d)${LABEL} ?(${UNIT})?${LABEL}`;
const TIMES = ' ?(?:[×x*✕✖╳]|by|乘) ?';
// Not the end of a range or of a measure in two units, such as 150-160, 6'2" or 1米6, nor the start of one.
const BEFORE = String.raw`(?<!\d|\d[./⁄]|(?<!\d)\d{1,3}[-–~]|\d ?(?:ft\.?|feet|['’′米]) ?)`;
const AFTER = String.raw`(?!\d{1,3}(?!\d)|'|${TIMES}\d)`;
const SIZE = new RegExp(`${BEFORE}${MEASURE}(?:${TIMES}${MEASURE})+${AFTER}`, 'g');
const LOOKS_LIKE_SIZE = /\d[\d.,]* ?[a-z米厘'"]{0,2} ?[×x*✕✖╳] ?\d[\d.,]*/;

/** Inches that were rounded from centimetres differ by this much. */
const TOLERANCE_CM = 1.3;
const LARGEST_CM = 100_000;

export interface SizeReading {
  size?: Size;
  /** Why there is none, though the editor wrote something like one. */
  fault?: string;
}

function normalise(text: string): string {
  return text
    .replace(/，/g, ', ')
    .replace(/ ?(?=[¼½¾⅛⅜⅝⅞])/g, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ');
}

function numberIn(number: string): number {
  const [, whole = '0', above, below] = /^(?:(\d+) )?(\d+)[/⁄](\d+)$/.exec(number) ?? [];
  if (above) return Number(whole) + Number(above) / Number(below);
  return Number(number.replace(/,(?=\d{3})/, '').replace(',', '.'));
}

const isOneOf = (pattern: string, word = '') => new RegExp(`^(?:${pattern})$`).test(word);
const factorOf = (unit?: string) => UNITS.find(([pattern]) => isOneOf(pattern, unit))?.[1];
const isPossible = (centimetres: number) => centimetres > 0 && centimetres < LARGEST_CM;
const rounded = (centimetres: number) => Math.round(centimetres * 100) / 100;

interface Written {
  text: string;
  size: Size;
  isMetric: boolean;
}

/** A measure with no unit takes the last one's. Labels such as H and W decide the order; else the height is first. */
function readSize(text: string): Written | undefined {
  const measures = [...text.matchAll(new RegExp(MEASURE, 'g'))];
  const factor = factorOf(measures.at(-1)?.[4]);
  if (!factor || measures.length > 3) return undefined;
  const isMetric = factor !== CM_PER_INCH && factor !== 12 * CM_PER_INCH;
  const axes = measures.map(([, before, , between, , after]) =>
    AXES.findIndex((pattern) => isOneOf(pattern, before ?? between ?? after)),
  );
  const values: number[] = [];
  for (const [index, [, , number = '', , unit]] of measures.entries()) {
    // After the last measure alone, "high" or 深 starts the next words.
    const named = axes[0] === -1 ? -1 : (axes[index] ?? -1);
    const centimetres = numberIn(number) * (factorOf(unit) ?? factor);
    values[named < 0 ? index : named] = isMetric ? rounded(centimetres) : Math.round(centimetres * 10) / 10;
  }
  const [height = 0, width = 0, depth] = values;
  const size: Size = depth === undefined ? [height, width] : [height, width, depth];
  const isWhole = size.length === measures.length && size.every((measure = 0) => isPossible(measure));
  return isWhole ? { text, size, isMetric } : undefined;
}

function agree(a: Written, b: Written): boolean {
  const tolerance = a.isMetric === b.isMetric ? 0 : TOLERANCE_CM;
  return a.size.every((measure = 0, axis) => Math.abs(measure - (b.size[axis] ?? measure)) <= tolerance);
}

export function sizeInText(typed: string): SizeReading {
  const text = normalise(typed);
  const sizes = (text.match(SIZE) ?? []).flatMap((match) => readSize(match.trim()) ?? []);
  const [best] = sizes.toSorted((a, b) => b.size.length - a.size.length || Number(b.isMetric) - Number(a.isMetric));
  const other = best && sizes.find((one) => !agree(best, one));
  if (other) return { fault: `two different sizes, ${best.text} and ${other.text}` };
  if (best) return { size: best.size };
  const unread = LOOKS_LIKE_SIZE.exec(text)?.[0].replace(/[.,]$/, '');
  return unread ? { fault: `a size with no unit or an unclear one, ${unread}` } : {};
}

/** One measure, in centimetres unless it names a unit: 0 when it is empty, and NaN when it is no measure. */
export function centimetresIn(typed: string): number {
  const [, , number, , unit] = new RegExp(`^${MEASURE}$`).exec(normalise(typed).trim() || '0') ?? [];
  return number ? rounded(numberIn(number) * (factorOf(unit) ?? 1)) : Number.NaN;
}

/** `fields` are the height, width and depth as they were typed. */
export function sizeOfWork(fields: string[], text: string): SizeReading {
  const [height = 0, width = 0, depth = 0] = fields.map(centimetresIn);
  if ([height, width, depth].every((measure) => measure === 0)) return sizeInText(text);
  const size: Size = depth === 0 ? [height, width] : [height, width, depth];
  if (size.every((measure = 0) => isPossible(measure))) return { size };
  return { fault: `an incomplete or unreadable size, ${fields.map((typed) => typed || '?').join(' × ')}` };
}
