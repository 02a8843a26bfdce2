/** The rooms that this page has met and not yet saved. One that can't be saved keeps its keys for as long as the page. */
import { roomId, type Invitation } from '../../room/link';
import { claimRoom, savedRooms, type LocalMode, type NewRoom, type RoomStore } from '../../sync/storage/room-store';
import { roomToFound, roomToJoin } from '../founding';

const unsaved = new Map<string, NewRoom>();

/** Makes a room with this browser as its host. It is saved when its link is first opened. */
export function foundRoom(game: string, mode?: LocalMode): Invitation {
  const room = roomToFound(game, mode);
  unsaved.set(room.id, room);
  return room.invitation;
}

/** What to save for a room if this browser doesn't have it yet. */
export function newRoomFor(invitation: Invitation): NewRoom {
  const room = unsaved.get(roomId(invitation.host)) ?? roomToJoin(invitation);
  unsaved.set(room.id, room);
  return { ...room, openedAt: Date.now() };
}

/** Whether this browser made or has saved the room, as it must have to open a solo or one-phone one. */
export const isKnown = async ({ host }: Invitation) =>
  unsaved.has(roomId(host)) || (await savedRooms()).some(({ id }) => id === roomId(host));

/** Claims a room in IndexedDB. From then on its keys are only there, so a room that is forgotten is really gone. */
export async function saveRoom(fresh: NewRoom, onDisplaced: () => void): Promise<RoomStore> {
  const store = await claimRoom(fresh, onDisplaced);
  unsaved.delete(fresh.id);
  return store;
}
