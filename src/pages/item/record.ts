/** A work's record in words. */
import { inInches } from '../../content/size.ts';
import { inCentimetres } from '../../ui/text.ts';
import { identityOf } from '../frame.ts';
import type { LoadContext } from '../loader.ts';
import type { HistoryLine } from './data.ts';
import type { Subject } from './subject.ts';

/** `135 × 180 cm (53⅛ × 70⅞ in.)`, or empty. */
export function sizeInFull({ locale, t }: LoadContext, { size }: Subject): string {
  if (!size) return '';
  return [inCentimetres(size, t), t('size.inches', { size: inInches(size) })].join(locale === 'zh' ? '' : ' ');
}

/** Each list is a sentence, of those of its parts that are known. */
export function sentences({ locale }: LoadContext, ...lists: string[][]): string {
  const [comma, stop, space] = locale === 'zh' ? ['，', '。', ''] : [', ', '.', ' '];
  return lists
    .map((parts) => parts.filter(Boolean).join(comma))
    .filter(Boolean)
    .map((sentence) => (/[?!？！]$/.test(sentence) ? sentence : sentence.replace(/[.。]$/, '') + stop))
    .join(space);
}

/** Book marks within book marks are single ones. */
function inBookMarks(title: string): string {
  return `《${title
    .replace(/^《([^《》]+)》$/, '$1')
    .replaceAll('《', '〈')
    .replaceAll('》', '〉')}》`;
}

/** As a museum would print it under the picture. A `detail` says which picture of the work it is. */
export function captionOf(context: LoadContext, subject: Subject, pictureCredit = '', detail = ''): string {
  const { locale, t } = context;
  const { item, title, yearText: year, material } = subject;
  const named = locale === 'zh' ? [inBookMarks(title), year.replace(/\d$/, '$&年')] : [title, year];
  return sentences(
    context,
    [detail],
    [identityOf(context).artist, ...named],
    [material, sizeInFull(context, subject)],
    [item.collection],
    [item.catalogueNumber && t('caption.number', { number: item.catalogueNumber })],
    [item.credit],
    [pictureCredit === item.credit ? '' : pictureCredit],
  );
}

const YEARS =
  /^((?:c\. ?)?\d{4}(?:年? ?[-–—~至] ?(?:\d{4}|\d\d))?)(?:年(?![代\d])[\s,，:：]*|[\s,，:：]+)(?:[-–—] (?=\p{Lu}))?(?![\s\p{Pd}~至]|to |and )(?=\S)/u;

/** `2019 City Museum (gift)` has a year and a note. Any other line is shown as it was written. */
export function ownerIn(line: string): HistoryLine {
  const [lead = '', year = ''] = YEARS.exec(line) ?? [];
  const rest = line.slice(lead.length);
  const [, title = rest, note] = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(rest) ?? [];
  return { year: year.replace(/年 ?[-–—~至] ?|至/, '–'), title, note };
}
