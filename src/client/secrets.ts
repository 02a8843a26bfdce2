import { toBase64Url } from '../crypto/bytes';
import type { Secrets } from '../room/device/device';
import { fragmentOf, readLink, type Link } from '../room/link';
import type { RoomStore } from '../sync/storage/room-store';

const isSame = (a: Uint8Array, b: Uint8Array) => toBase64Url(a) === toBase64Url(b);

/** The link in the address bar, if it leads to this room. It may be older or newer than the saved one. */
export function addressOf({ room }: RoomStore): Link | null {
  const link = readLink(location.hash);
  return typeof link !== 'string' && link.host === room.invitation.host ? link : null;
}

export function givenSecrets(roomStore: RoomStore): Secrets {
  const { invitation, formerSecrets = [] } = roomStore.room;
  const address = addressOf(roomStore);
  return [invitation.secret, ...(address ? [address.secret] : []), ...formerSecrets];
}

/** Makes `secret` the one that the room opens with next time, and that the address bar shows. */
export function keepSecret(roomStore: RoomStore, secret: Uint8Array): void {
  const { invitation, formerSecrets = [] } = roomStore.room;
  const address = addressOf(roomStore);
  if (address && !isSame(address.secret, secret))
    history.replaceState(history.state, '', fragmentOf({ ...address, secret }));
  if (isSame(invitation.secret, secret)) return;
  const former = [invitation.secret, ...formerSecrets].filter((one) => !isSame(one, secret));
  // If this is lost, the next opening learns of the renewal as a phone that has slept does.
  roomStore.renew({ invitation: { ...invitation, secret }, formerSecrets: former }).catch(() => undefined);
}
