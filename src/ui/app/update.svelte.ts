import { registerSW } from 'virtual:pwa-register';

let isWaiting = $state(false);
let isWanted = false;

const loaded = new Promise((resolve) => addEventListener('load', () => setTimeout(resolve)));

// The worker isn't registered before the page has loaded, so its library needn't hold up the first screen.
const registered = loaded.then(() =>
  registerSW({
    onNeedRefresh: () => (isWaiting = true),
    // Another tab may have taken the update. This one may be in a game, so it reloads only if it asked.
    onNeedReload: () => isWanted && location.reload(),
  }),
);

/** A new release is offered on the home screen only, and never applied unasked. */
export const update = {
  get isWaiting() {
    return isWaiting;
  },
  async apply() {
    isWanted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting) await registered.then((activate) => activate());
    else location.reload();
  },
};
