// Chromium can't subscribe without Google's service. So its push manager is given subscriptions of the mock service, and
// what the mock decrypts is handed to the service worker through DevTools.
import { expect } from './browser';

/** Runs in the page. As in a browser, a registration has one subscription, which outlives the page. */
function standInForPushManager() {
  if (!isSecureContext) return;
  const bytes = (text) => Uint8Array.fromBase64(text, { alphabet: 'base64url' }).buffer;
  const managerOf = (scope) => ({
    async getSubscription() {
      const kept = JSON.parse(localStorage.getItem(scope));
      return (
        kept && {
          endpoint: kept.endpoint,
          options: { applicationServerKey: bytes(kept.serverKey) },
          getKey: (name) => bytes(kept.keys[name]),
          unsubscribe: async () => localStorage.removeItem(scope),
        }
      );
    },
    async subscribe({ applicationServerKey, userVisibleOnly }) {
      if (!userVisibleOnly || localStorage.getItem(scope)) throw new Error('Refused');
      const key = applicationServerKey.toBase64({ alphabet: 'base64url', omitPadding: true });
      localStorage.setItem(scope, JSON.stringify(await window.subscribeAtService(key)));
      return this.getSubscription();
    },
  });
  Object.defineProperty(ServiceWorkerRegistration.prototype, 'pushManager', {
    get() {
      return managerOf(this.scope);
    },
  });

  // Safari prompts only from a tap, so this notes what was being handled at each request.
  const ask = Notification.requestPermission;
  window.askedDuring = [];
  Notification.requestPermission = () => {
    window.askedDuring.push(window.event?.type);
    return ask.call(Notification);
  };
}

/** `subscribe` takes the VAPID key, and gives one of the mock's browsers. */
export async function phoneWithPush(newPlayer, subscribe, options = {}) {
  const player = await newPlayer({ permissions: ['notifications'], reducedMotion: 'reduce', ...options });
  await player.context.exposeFunction('subscribeAtService', (key) => {
    const { endpoint, keys, serverKey } = subscribe(key);
    return { endpoint, keys, serverKey };
  });
  await player.context.addInitScript(standInForPushManager);
  return player;
}

/** The ids of the rooms that have a reminder worker. */
export const remindedRooms = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).flatMap(
      ({ scope }) => /reminders\/(.+)\//.exec(scope)?.[1] ?? [],
    ),
  );

/** The ids of the rooms that some window has marked as its own. */
export const markedRooms = (page) =>
  page.evaluate(async () =>
    (await navigator.locks.query()).held.flatMap(({ name }) => /:showing:(.+):/.exec(name)?.[1] ?? []),
  );

/** The page runs nothing meanwhile, like a tab that a phone has left in the background. */
export async function whileFrozen({ context, page }, act) {
  const devtools = await context.newCDPSession(page);
  const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  await devtools.send('Debugger.enable');
  await Promise.all([devtools.send('Debugger.pause'), paused]);
  await act();
  await devtools.detach();
}

export const shownOn = (page) =>
  page.evaluate(async () => {
    const registrations = await navigator.serviceWorker.getRegistrations();
    const shown = await Promise.all(registrations.map((registration) => registration.getNotifications()));
    return shown.flat().map(({ title, body }) => `${title}: ${body}`.replace(/\s/g, ' '));
  });

/** Gives a way to hand a push to a room's worker. */
export async function pushesTo({ context, page }) {
  const devtools = await context.newCDPSession(page);
  const ids = new Map();
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    for (const { scopeURL, registrationId } of registrations) ids.set(scopeURL, registrationId);
  });
  await devtools.send('ServiceWorker.enable');
  return async (room, data) => {
    const { origin, href } = new URL(`reminders/${room}/`, page.url());
    await expect.poll(() => ids.has(href)).toBe(true);
    await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId: ids.get(href), data });
  };
}

/** No script can make a real tap, and only that lets a worker open or focus a window. So this tells which it tried. */
export async function tapNotification(context, room) {
  const workers = context.serviceWorkers();
  const scopes = await Promise.all(workers.map((worker) => worker.evaluate(() => self.registration.scope)));
  return workers[scopes.findIndex((scope) => scope.endsWith(`/${room}/`))].evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((tried) => {
      self.clients.openWindow = async (url) => tried(url);
      WindowClient.prototype.focus = async () => tried('focus');
      const tap = new NotificationEvent('notificationclick', { notification });
      self.dispatchEvent(Object.assign(tap, { waitUntil: () => undefined }));
    });
  });
}
