let isWaiting = $state(false);
let isWanted = false;

/** Installing downloads the whole app, which would hold up a guest on the way into a room. */
const GUESTS_HEAD_START_MS = 3000;
const delay = location.hash.startsWith('#/room/') ? GUESTS_HEAD_START_MS : 0;

/** The browser's own interface is enough here. workbox-window would add 2.5 kB to the home screen. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  // A first version also waits for a moment, but has none to replace.
  const check = () => (isWaiting ||= registration.waiting !== null && registration.active !== null);
  const follow = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', follow);
  follow();
  check();
}

// Development has no worker, and neither has plain http. Where a browser refuses one, the app runs without it.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  addEventListener('load', () => setTimeout(() => void register().catch(() => undefined), delay));
  // Another tab may have taken the update. This one may be in a game, so it reloads only if it asked.
  navigator.serviceWorker.addEventListener('controllerchange', () => isWanted && location.reload());
}

/** A new release is offered on the home screen and in a room that needs it, and never applied unasked. */
export const update = {
  get isWaiting() {
    return isWaiting;
  },
  /** Asks the site for a new release, and applies it. If there is none, it only reloads. */
  async fetchAndApply() {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update().catch(() => undefined);
    const worker = registration?.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    await update.apply();
  },
  async apply() {
    isWanted = true;
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  },
};
