/** Session storage throws in some private modes and web views. The site then simply remembers less. */

export function readSession(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch (error) {
    console.debug('Session storage cannot be read', error);
    return undefined;
  }
}

/** Returns whether the value was stored. */
export function writeSession(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(key, value);
    return true;
  } catch (error) {
    console.debug('Session storage cannot be written', error);
    return false;
  }
}
