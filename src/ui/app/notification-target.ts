/** What the page and the service workers agree on, so that a tap on a notification leads to its room. */

/** Followed by a room's id, it opens a room that this browser has saved. Unlike a link, it holds no secret. */
export const SAVED_ROUTE = '#/saved/';

/** A window asks the app's worker for its own client id, which comes back on the port that is sent with this. */
export const CLIENT_ID = { type: 'CLIENT_ID' };

/**
 * A window holds the Web Lock of this name while it shows the room. The id is in the name because in Chromium a lock's
 * own `clientId` is not the one that a worker knows the window by.
 */
export const showingLock = (room: string, clientId: string) => `nightwood:showing:${room}:${clientId}`;

export interface NotificationTarget {
  room: string;
  url: string;
}

/** `app` is the address of the app, or of a file beside it. */
export function optionsFor(room: string, app: string) {
  const data: NotificationTarget = { room, url: new URL(`./${SAVED_ROUTE}${room}`, app).href };
  // With one tag for a room, its newest notification replaces the last; `renotify` still makes it ring.
  return { tag: room, renotify: true, icon: new URL('icon-192.png', app).href, data };
}
