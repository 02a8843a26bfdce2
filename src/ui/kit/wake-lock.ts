/** Keeps the screen on until the function that it gives is called. Where the browser can't, it does nothing. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  // One request at a time, so that no lock is ever left behind.
  function acquire() {
    held = held.then((lock) =>
      (lock && !lock.released) || document.hidden || !('wakeLock' in navigator)
        ? lock
        : navigator.wakeLock.request('screen').catch(() => null),
    );
  }

  // The browser takes the lock away whenever the page is hidden. WebKit grants a page its first lock only just after
  // a tap or a key, and iOS sends no `click` for a tap beside the controls.
  const events = ['visibilitychange', 'click', 'touchend', 'keydown'];
  for (const type of events) document.addEventListener(type, acquire);
  acquire();

  return () => {
    for (const type of events) document.removeEventListener(type, acquire);
    held.then((lock) => lock?.release()).catch(() => undefined);
  };
}
