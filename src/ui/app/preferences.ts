/** Small conveniences kept in localStorage. Where that is blocked or full, they are simply not remembered. */
const keyOf = (name: string) => `nightwood:1:${name}`;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Tells whether it was stored. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

/** Erases every preference whose name passes the test. */
export function forgetWhere(matches: (name: string) => boolean): void {
  try {
    const prefix = keyOf('');
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix) && matches(key.slice(prefix.length))) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
