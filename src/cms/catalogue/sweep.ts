import { Shelf } from './shelf.ts';
import type { Survey } from './survey.ts';

/** Equals no real stamp, so the next sweep reads the item again. */
const UNREAD = '';

export interface Swept {
  shelf: Shelf;
  changedIds: number[];
  /** False when some item could not be read. */
  whole: boolean;
}

/** Compares the service's ids and stamps with a shelf's, and reads the items that differ. */
export async function sweep(survey: Survey, before = new Shelf()): Promise<Swept> {
  const stamps = await survey.stamps();
  const edited = [...stamps.keys()].filter((id) => stamps.get(id) !== before.stamps.get(id));
  // Pages shift when an item goes during the sweep, so a missing id is asked for before it counts as gone.
  const missing = [...before.stamps.keys()].filter((id) => !stamps.has(id));
  const suspects = [...edited, ...missing];
  if (suspects.length === 0) return { shelf: before, changedIds: [], whole: true };

  const { entries: read, skippedIds } = await survey.entries(suspects);
  const entries = new Map(before.entries);
  for (const id of suspects) entries.delete(id);
  for (const entry of read) {
    entries.set(entry.id, entry);
    if (!stamps.has(entry.id)) stamps.set(entry.id, UNREAD);
  }
  for (const id of skippedIds) stamps.set(id, UNREAD);
  // An item that was unreadable and still is has not changed.
  const changedIds = suspects.filter((id) => !skippedIds.has(id) || before.stamps.get(id) !== UNREAD || before.get(id));
  return { shelf: new Shelf(entries, stamps), changedIds, whole: skippedIds.size === 0 };
}
