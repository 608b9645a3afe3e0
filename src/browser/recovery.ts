import { readSession, writeSession } from '../ui/interactive/session.ts';

const STORAGE_KEY = 'reloaded-at';
const RELOAD_GUARD_MS = 60_000;

/** Reloads for the current scripts, and returns true. Without storage to count in, it could loop, so it does not. */
export function reloadAtMostOnceAMinute(): boolean {
  const recently = Date.now() - Number(readSession(STORAGE_KEY) ?? 0) < RELOAD_GUARD_MS;
  if (recently || !navigator.onLine || !writeSession(STORAGE_KEY, String(Date.now()))) return false;
  location.reload();
  return true;
}
