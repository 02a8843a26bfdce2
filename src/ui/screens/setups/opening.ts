/** Starts a room with a setup that came in a link. The setup waits as a draft, so it outlives a reload. */
import { foundRoom } from '../../../client/platforms/page-rooms';
import { fromJson, utf8 } from '../../../crypto/bytes';
import { fragmentOf, roomId } from '../../../room/link';
import type { LocalMode } from '../../../sync/storage/room-store';
import { draftOf } from '../../app/draft';
import type { RoomHandle } from '../../room/open-room.svelte';

const openingSetup = (room: string) => draftOf(room, 'opening-setup');

export function startRoomWith(game: string, setup: unknown, mode?: LocalMode): void {
  const invitation = foundRoom(game, mode);
  openingSetup(roomId(invitation.host)).text = JSON.stringify(setup);
  location.hash = fragmentOf({ ...invitation, local: mode && true });
}

/** Gives the lobby the setup that its room was started with, if one waits. Resolves to the lobby's setup. */
export async function takeOpeningSetup(room: RoomHandle): Promise<unknown> {
  const draft = openingSetup(room.id);
  const setup = fromJson(utf8(draft.text));
  if (setup) {
    const isTaken = await room.host.configure((terms) => {
      draft.clear();
      return { ...terms, setup };
    });
    if (isTaken) return setup;
  }
  const { stage } = room.view;
  return 'terms' in stage ? stage.terms.setup : undefined;
}
