import { recall, remember } from '../../app/preferences';
import { isIos } from './storage-risk';

const ignore = () => undefined;
/**
 * On plain http `Notification` exists, but permission is never granted. iOS has it only in a Home Screen app,
 * and suspends that in the background, where only a push server could reach it.
 */
const isPossible = () => isSecureContext && 'Notification' in globalThis && !isIos();

let isWanted = $state(recall('notify') === 'on');
let permission = $state(isPossible() ? Notification.permission : null);

export const notifications = {
  get state(): 'impossible' | 'blocked' | 'off' | 'on' {
    if (permission === null) return 'impossible';
    return permission === 'denied' ? 'blocked' : permission === 'granted' && isWanted ? 'on' : 'off';
  },
  /** The player may have changed the browser's settings meanwhile. */
  refresh() {
    if (isPossible()) permission = Notification.permission;
  },
  /** Call it from a tap: browsers show the permission prompt only then. */
  async turn(on: boolean) {
    if (on) permission = await Notification.requestPermission();
    isWanted = on;
    remember('notify', on ? 'on' : 'off');
  },
};

const worker = async () => navigator.serviceWorker?.getRegistration();

async function show(tag: string, title: string, body: string): Promise<void> {
  // With one tag for a room, its newest notification replaces the last; `renotify` still makes it ring.
  const options = { tag, body, icon: 'icon-192.png', renotify: true, data: { url: location.href } };
  const registration = await worker();
  // Phones show only a service worker's notifications.
  if (registration?.active) await registration.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

/**
 * Shows a notification and marks the app's icon, if the player has asked for that. A lock screen shows it to anyone.
 */
export function notify(tag: string, title: string, body: string): void {
  if (notifications.state !== 'on') return;
  show(tag, title, body).catch(ignore);
  navigator.setAppBadge?.(1).catch(ignore);
}

/** Removes what `notify` showed. */
export function clearNotification(tag: string): void {
  navigator.clearAppBadge?.().catch(ignore);
  worker()
    .then(async (registration) => (await registration?.getNotifications({ tag }))?.forEach((one) => one.close()))
    .catch(ignore);
}
