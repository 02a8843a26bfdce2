/**
 * Holds a shared Web Lock until the function that it gives is called, or the tab is gone. It does nothing on plain http,
 * which has no locks, or in a browser that blocks storage, which refuses them.
 */
export function holdLock(name: string): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(name, { mode: 'shared' }, () => released).catch(() => {});
  return release;
}
