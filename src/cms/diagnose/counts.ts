/** Work for editors: the site shows these items, but not at their best. */
import { otherLocale } from '../../content/locales.ts';
import type { Summary } from '../../content/model.ts';
import { POST_TYPES } from '../schema.ts';
import { listed, note, ok, type Verdict } from './finding.ts';

/** `3 of 200 items: 2 in works (a, b) and 1 in news (c)` */
function tally(some: Summary[], all: Summary[]): string {
  const parts = [...new Set(some.map((item) => item.kind))].map((kind) => {
    const slugs = some.filter((item) => item.kind === kind).map((item) => item.slug);
    const examples = [...new Set(slugs)];
    return `${slugs.length} in ${POST_TYPES[kind].type} (${examples.slice(0, 2).join(', ')}${examples.length > 2 ? ', …' : ''})`;
  });
  return `${some.length} of ${all.length} items: ${listed(parts)}`;
}

export function checkTranslations(items: Summary[]): Verdict[] {
  const published = new Set<number | undefined>(items.map((item) => item.id));
  const alone = items.filter(({ lang, translations }) => !lang || !published.has(translations[otherLocale(lang)]));
  if (alone.length === 0) return [ok(`All ${items.length} items have a translation.`)];
  return [
    note(
      `No translation for ${tally(alone, items)}.`,
      'Publish and link their translations. Until then, the other language shows the original under a notice.',
    ),
  ];
}

export function checkThumbnails(items: Summary[]): Verdict[] {
  const bare = items.filter((item) => !item.picture);
  if (bare.length === 0) return [ok(`All ${items.length} items have a picture.`)];
  return [note(`No picture for ${tally(bare, items)}.`, 'Fill in their thumbnail field, which is what lists show.')];
}
