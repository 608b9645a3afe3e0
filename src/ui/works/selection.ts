/** The works that a visitor has selected, in order. The browser keeps them, and all its tabs share them. */
import { useSyncExternalStore } from 'react';
import { MAX_SELECTION } from '../../content/paths.ts';
import { readStored, writeStored } from '../interactive/storage.ts';

const KEY = 'studio-site.selection';

/** Every later release must open this version. */
interface Stored {
  version: 1;
  /** WordPress ids, of either language. */
  works: number[];
}

/** A work, and its translation if it has one. */
export interface Selectable {
  id: number;
  twin?: number;
}

const NONE: number[] = [];
const listeners = new Set<() => void>();
let works: number[] | undefined;
let isStored = true;

function current(): number[] {
  if (!works) {
    const stored = readStored<Partial<Stored>>('localStorage', KEY)?.works;
    works = Array.isArray(stored) ? stored.filter(Number.isInteger) : NONE;
  }
  return works;
}

function tell(): void {
  for (const listener of listeners) listener();
}

function reread(): void {
  if (isStored) works = undefined;
  tell();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', reread);
  // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
  addEventListener('pageshow', reread);
  return () => listeners.delete(listener);
}

export function setSelection(ids: number[]): void {
  works = ids.slice(0, MAX_SELECTION);
  isStored = writeStored('localStorage', KEY, { version: 1, works } satisfies Stored);
  tell();
}

export const isAmong = (ids: number[], { id, twin = id }: Selectable) => ids.includes(id) || ids.includes(twin);

export function toggle(work: Selectable): void {
  const ids = current();
  setSelection(isAmong(ids, work) ? ids.filter((id) => !isAmong([id], work)) : [...ids, work.id]);
}

/** False where the browser refuses to store it, so that it lasts only as long as the page. */
export const isSelectionKept = () => isStored;

/** Renders again only when what is picked changes. On the server and while hydrating, nothing is selected. */
export function useSelection<T>(pick: (ids: number[]) => T): T {
  return useSyncExternalStore(
    subscribe,
    () => pick(current()),
    () => pick(NONE),
  );
}
