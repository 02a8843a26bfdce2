import { showingLock, type NotificationTarget } from '../app/notification-target';

declare const self: ServiceWorkerGlobalScope;

/**
 * A window's `url` may be the one that it was loaded with. Nor can it be asked: a busy or frozen one would not answer in
 * the second or two for which a tap lets a worker open a window. So its lock tells.
 */
async function windowShowing(room: string): Promise<WindowClient | undefined> {
  const [windows, { held }] = await Promise.all([
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }),
    navigator.locks.query(),
  ]);
  return windows.find(({ id }) => held?.some(({ name }) => name === showingLock(room, id)));
}

/** Brings a notification's room to the front. A window that shows another room is left alone. */
export function openRoomOf(event: NotificationEvent): void {
  const { room, url } = event.notification.data as NotificationTarget;
  event.notification.close();
  event.waitUntil(windowShowing(room).then((window) => window?.focus() ?? self.clients.openWindow(url)));
}
