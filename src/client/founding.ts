import { randomBytes } from '../crypto/bytes';
import { signerFrom } from '../crypto/keys';
import { roomId, SECRET_BYTES, type Invitation } from '../room/link';
import { DEFAULT_NETWORK } from '../room/wire/network';
import {
  SAVED_ROOM_VERSION,
  savedRooms,
  type LocalMode,
  type SavedRoom,
  type RoomStore,
} from '../sync/storage/room-store';

type NewRoom = Omit<SavedRoom, 'owner'>;

/** The rooms met since the page loaded, so that one which can't be saved keeps its keys for as long as the page. */
const met = new Map<string, NewRoom>();

const roomFor = (invitation: Invitation, seed: Uint8Array): NewRoom => ({
  version: SAVED_ROOM_VERSION,
  id: roomId(invitation.host),
  invitation,
  seed,
  install: '',
  summary: null,
  openedAt: Date.now(),
});

function meet(room: NewRoom): NewRoom {
  met.set(room.id, room);
  return room;
}

/** Makes a room with this device as its host. It is saved when it is first opened. */
export function foundRoom(game: string, mode?: LocalMode): Invitation {
  const seed = randomBytes(32);
  const invitation = {
    secret: randomBytes(SECRET_BYTES),
    host: signerFrom(seed).key,
    network: DEFAULT_NETWORK,
    format: 2,
  } as const;
  const summary = { game, hostName: '', isHost: true, stage: 'lobby' } as const;
  return meet({ ...roomFor(invitation, seed), summary, ...(mode && { mode }) }).invitation;
}

/** What to save for a room if this browser doesn't have it yet. */
export const newRoomFor = (invitation: Invitation): NewRoom => ({
  ...(met.get(roomId(invitation.host)) ?? meet(roomFor(invitation, randomBytes(32)))),
  openedAt: Date.now(),
});

/** Whether this browser made or has saved the room, as it must have to open a solo or one-phone one. */
export const isKnown = async ({ host }: Invitation) =>
  met.has(roomId(host)) || (await savedRooms()).some(({ id }) => id === roomId(host));

/** From now on the room store alone has the room's keys, so a room that is forgotten there is really gone. */
export const markSaved = (id: string) => met.delete(id);

/** For a screen that only looks on: it has a key that is nobody's, and reads and writes no storage. */
export const onlookerRoomStore = ({ secret, host, network, pin, format }: Invitation): RoomStore => ({
  room: { ...roomFor({ secret, host, network, pin, format }, randomBytes(32)), owner: '' },
  kept: [],
  keep: () => Promise.resolve(),
  keepPins: () => Promise.resolve(),
  archive: () => Promise.resolve(),
  renew: () => Promise.resolve(),
  describe: () => Promise.resolve(),
  close: () => undefined,
});
