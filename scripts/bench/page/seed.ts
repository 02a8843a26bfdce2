// Fills the app's storage through the app's own code, as if this phone had been in the room.
import { fromBase64Url } from '../../../src/crypto/bytes';
import { readEnvelope } from '../../../src/crypto/envelope';
import { readLink, roomId } from '../../../src/room/link';
import { openCache } from '../../../src/sync/doc/cache';
import { createStore } from '../../../src/sync/doc/store';
import { adoptRoom, SAVED_ROOM_VERSION } from '../../../src/sync/storage/room-store';

declare global {
  /** Takes a member's private link, and the entries as base64url with spaces between. */
  var seedRoom: (link: string, entries: string) => Promise<void>;
}

globalThis.seedRoom = async (text, entries) => {
  const link = readLink(text);
  if (typeof link === 'string' || !link.seed) throw new Error('This is no member’s link');
  const { seed, ...invitation } = link;
  const id = roomId(invitation.host);
  const room = { id, invitation, seed, install: '', summary: null, openedAt: Date.now() };
  await adoptRoom({ version: SAVED_ROOM_VERSION, ...room }, [], false);

  const store = createStore();
  const cache = await openCache(id, store, () => undefined);
  store.insert(entries.split(' ').flatMap((entry) => readEnvelope(fromBase64Url(entry)) ?? []));
  await cache.close();
};
