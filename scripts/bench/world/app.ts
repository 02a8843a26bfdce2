// What a page of the world runs: the app, short of its screens.
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import type { Invitation } from '../../../src/room/link';
import type { PlayView } from '../../../src/room/view/types';
import { newRoomFor, saveRoom } from '../../../src/client/platforms/page-rooms';
import { OpenRoom } from '../../../src/ui/room/open-room.svelte';

export { foundRoom } from '../../../src/client/platforms/page-rooms';

export async function openRoom(invitation: Invitation): Promise<OpenRoom> {
  const store = await saveRoom(newRoomFor(invitation), () => reportError(new Error('The page was displaced')));
  return OpenRoom.open(store, true);
}

export const auditOf = (play: PlayView) => audit(play.evidence(), GAMES);
