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

/** As a museum would print it under the picture. */
export function captionOf(context: LoadContext, subject: Subject, pictureCredit = ''): string {
  const { locale, t } = context;
  const { item, title, yearText: year, material } = subject;
  const [comma, stop] = locale === 'zh' ? ['，', '。'] : [', ', '. '];
  const named = locale === 'zh' ? [`《${title}》`, year && `${year}年`] : [title, year];
  const sentences = [
    [identityOf(context).artist, ...named],
    [material, sizeInFull(context, subject)],
    [item.collection],
    [item.catalogueNumber && t('caption.number', { number: item.catalogueNumber })],
    [item.credit],
    [pictureCredit === item.credit ? '' : pictureCredit],
  ];
  return sentences
    .map((parts) => parts.filter(Boolean).join(comma))
    .filter(Boolean)
    .map((sentence) => sentence.replace(/[.。]$/, '') + stop)
    .join('')
    .trim();
}

const YEARS = /^((?:c\. ?)?\d{4}(?: ?[-–—] ?(?:\d{4}|\d\d))?)(?:年(?![代\d])[\s,，:：]*|[\s,，:：]+)(?=\S)/;

/** `2019 City Museum (gift)` has a year and a note. Any other line is shown as it was written. */
export function ownerIn(line: string): HistoryLine {
  const [lead = '', year = ''] = YEARS.exec(line) ?? [];
  const rest = line.slice(lead.length);
  const [, title = rest, note] = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(rest) ?? [];
  return { year, title, note };
}
