import { registerSW } from 'virtual:pwa-register';

let isWaiting = $state(false);
let isWanted = false;

/** Installing downloads the whole app, which would hold up a guest on the way into a room. */
const GUESTS_HEAD_START_MS = 3000;
const delay = location.hash.startsWith('#/room/') ? GUESTS_HEAD_START_MS : 0;
const loaded = new Promise((resolve) => addEventListener('load', () => setTimeout(resolve, delay)));

// The worker isn't registered before the page has loaded, so its library needn't hold up the first screen.
const registered = loaded.then(() =>
  registerSW({
    onNeedRefresh: () => (isWaiting = true),
    // Another tab may have taken the update. This one may be in a game, so it reloads only if it asked.
    onNeedReload: () => isWanted && location.reload(),
  }),
);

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
    if (registration?.waiting) await registered.then((activate) => activate());
    else location.reload();
  },
};
