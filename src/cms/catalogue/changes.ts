import { LOCALES, speaks } from '../../content/locales.ts';
import type { Kind } from '../../content/model.ts';
import { taxonomiesOf } from '../schema.ts';
import { tag } from '../tags.ts';
import type { Entry, Shelf } from './shelf.ts';

/** The items whose pages would show this one if they were made now. Pages that show it already carry its tag. */
function affectedIds(entry: Entry, shelf: Shelf): number[] {
  const neighbours = LOCALES.filter((locale) => speaks(entry, locale)).flatMap((locale) =>
    Object.values(shelf.neighbours(entry, locale)),
  );
  const ids = [
    ...entry.relatedIds,
    ...Object.values(entry.translations),
    ...neighbours.map((neighbour) => neighbour?.id),
  ];
  return ids.filter((id) => id !== undefined);
}

/** The tags of everything that changes to these items make out of date. */
export function touchedTags(kind: Kind, changedIds: number[], before: Shelf, after: Shelf): Set<string> {
  const tags = new Set([tag.kind(kind), ...changedIds.map(tag.item)]);
  const usedTermIds = new Set([...before.entries.values()].flatMap((entry) => Object.values(entry.termIds).flat()));
  for (const entry of changedIds.flatMap((id) => after.get(id) ?? [])) {
    tags.add(tag.slug(kind, entry.slug));
    for (const id of affectedIds(entry, after)) tags.add(tag.item(id));
    for (const [facet, taxonomies] of taxonomiesOf(kind)) {
      // A new year or category must not wait for the filter lists to expire.
      if (entry.termIds[facet]?.some((id) => !usedTermIds.has(id)))
        for (const name of taxonomies) tags.add(tag.taxonomy(name));
    }
  }
  return tags;
}
