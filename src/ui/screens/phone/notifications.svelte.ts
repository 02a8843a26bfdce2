import { CLIENT_ID, optionsFor, showingLock } from '../../app/notification-target';
import { recall, remember } from '../../app/preferences';
import { holdLock } from '../../kit/web-lock';
import { isIos } from './storage-risk';

const ignore = () => undefined;
/** On plain http `Notification` exists, but permission is never granted. iOS has it only in a Home Screen app. */
const readPermission = () => (isSecureContext && 'Notification' in globalThis ? Notification.permission : null);

let isWanted = $state(recall('notify') === 'on');
let permission = $state(readPermission());

export const notifications = {
  get permission() {
    return permission;
  },
  /** Of those that the app shows by itself. iOS suspends it in the background, where only a dealer's push reaches it. */
  get state(): 'impossible' | 'blocked' | 'off' | 'on' {
    if (permission === null || isIos()) return 'impossible';
    return permission === 'denied' ? 'blocked' : permission === 'granted' && isWanted ? 'on' : 'off';
  },
  /** The player may have changed the browser's settings meanwhile. */
  refresh() {
    permission = readPermission();
  },
  /** Call it from a tap: browsers show the permission prompt only then. */
  async ask() {
    permission = await Notification.requestPermission();
  },
  async turn(isOn: boolean) {
    if (isOn) await notifications.ask();
    isWanted = isOn;
    remember('notify', isOn ? 'on' : 'off');
  },
};

async function show(room: string, title: string, body: string): Promise<void> {
  const options = { ...optionsFor(room, location.href), body };
  const registration = await navigator.serviceWorker?.getRegistration();
  // Phones show only a service worker's notifications.
  if (registration?.active) await registration.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

/**
 * Shows a notification and marks the app's icon, if the player has asked for that. A lock screen shows it to anyone.
 */
export function notify(room: string, title: string, body: string): void {
  if (notifications.state !== 'on') return;
  show(room, title, body).catch(ignore);
  navigator.setAppBadge?.(1).catch(ignore);
}

async function closeAll(room: string): Promise<void> {
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    for (const shown of await registration.getNotifications({ tag: room })) shown.close();
  }
}

/** Removes what `notify` showed, and the room's last reminder. */
export function clearNotification(room: string): void {
  navigator.clearAppBadge?.().catch(ignore);
  closeAll(room).catch(ignore);
}

async function ownClientId(): Promise<string> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(CLIENT_ID, [port2]);
  return new Promise((answered) => (port1.onmessage = ({ data }) => answered(data as string)));
}

/** Marks this window as the one that a tap on the room's notification brings to the front. It returns a way to stop. */
export function markShowing(room: string): (() => void) | undefined {
  if (!navigator.serviceWorker) return;
  const holding = ownClientId().then((id) => holdLock(showingLock(room, id)), ignore);
  return () => void holding.then((release) => release?.());
}
