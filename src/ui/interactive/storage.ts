/** What the browser remembers. Storage throws in some private modes and web views: the site then remembers less. */

type Area = 'sessionStorage' | 'localStorage';

export function readStored<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null') ?? undefined;
  } catch (error) {
    console.debug(`${key} cannot be read`, error);
    return undefined;
  }
}

/** Returns whether the value was stored. */
export function writeStored(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch (error) {
    console.debug(`${key} cannot be stored`, error);
    return false;
  }
}

/** Sets an entry as the newest, and drops the oldest beyond the limit. */
export function setBounded<T>(map: Map<string, T>, key: string, value: T, limit: number): void {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) if (map.size > limit) map.delete(oldest);
}
