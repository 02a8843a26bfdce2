// What a page of the world runs: the app, short of its screens.
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { sealBackup } from '../../../src/room/codes/backup';
import type { Invitation } from '../../../src/room/link';
import type { PlayView } from '../../../src/room/view/types';
import { claimRoom } from '../../../src/sync/storage/room-store';
import { markSaved, newRoomFor } from '../../../src/client/founding';
import { OpenRoom } from '../../../src/ui/room/open-room.svelte';

export { foundRoom } from '../../../src/client/founding';

/** As Room.svelte does. */
export async function openRoom(invitation: Invitation): Promise<OpenRoom> {
  const fresh = newRoomFor(invitation);
  const roomStore = await claimRoom(fresh, () => reportError(new Error('The page was displaced')));
  markSaved(fresh.id);
  return OpenRoom.open(roomStore, true);
}

export const auditOf = (play: PlayView) => audit(play.evidence(), GAMES);

/** As BackupSheet.svelte does. */
export function backupOf(room: OpenRoom): Promise<string> {
  const entries = room.ledger.backbone().map(({ envelope }) => envelope.bytes);
  return sealBackup({ ...room.identity, entries }, 'a passphrase');
}
