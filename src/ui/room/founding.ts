import { randomBytes } from '../../crypto/bytes';
import { signerFrom } from '../../crypto/keys';
import { roomId, SECRET_BYTES, type Invitation } from '../../room/link';
import { DEFAULT_NETWORK } from '../../room/network';
import { SAVED_ROOM_VERSION, type SavedRoom } from '../../sync/vault';

type NewRoom = Omit<SavedRoom, 'owner'>;

/** The rooms met since the page loaded, so that one which can't be saved keeps its keys for as long as the page. */
const met = new Map<string, NewRoom>();

function meet(invitation: Invitation, seed: Uint8Array, summary: NewRoom['summary']): NewRoom {
  const id = roomId(invitation.host);
  const room = {
    version: SAVED_ROOM_VERSION,
    id,
    invitation,
    seed,
    install: '',
    summary,
    openedAt: Date.now(),
  } as const;
  met.set(id, room);
  return room;
}

/** Makes a room with this device as its host. It is saved when it is first opened. */
export function foundRoom(game: string): Invitation {
  const seed = randomBytes(32);
  const invitation = { secret: randomBytes(SECRET_BYTES), host: signerFrom(seed).key, network: DEFAULT_NETWORK };
  return meet(invitation, seed, { game, hostName: '', isHost: true, stage: 'lobby' }).invitation;
}

/** What to save for a room if this browser doesn't have it yet. */
export const newRoomFor = (invitation: Invitation): NewRoom => ({
  ...(met.get(roomId(invitation.host)) ?? meet(invitation, randomBytes(32), null)),
  openedAt: Date.now(),
});

/** From now on the vault alone has the room's keys, so a room that is forgotten there is really gone. */
export const markSaved = (id: string) => met.delete(id);
