import { KINDS } from '../../content/model.ts';
import { findWithTerms, loadSubject } from '../item/load-subject.ts';
import type { Loader } from '../loader.ts';
import { calendarFile } from './calendar.ts';
import { risRecord } from './ris.ts';

/** An item's reference (`.ris`), or an exhibition's calendar entry (`.ics`). */
export const loadDownload: Loader = async (context) => {
  const { params, config } = context;
  const [downloadName, slug, format] = /^(.+)\.(ris|ics)$/.exec(params.file ?? '') ?? [];
  const kind = KINDS.find((candidate) => candidate === params.kind && candidate !== 'page');
  const item = kind && slug ? await findWithTerms(context, kind, slug) : undefined;
  if (!item || (format === 'ics' && !item.startDate)) return undefined;

  const subject = await loadSubject(context, item);
  if (format === 'ics') return { file: { type: 'text/calendar', text: calendarFile(subject, config), downloadName } };
  const text = risRecord(subject, config.identity[subject.lang]);
  return { file: { type: 'application/x-research-info-systems', text, downloadName } };
};
