import { claimRoom, type SavedRoom } from '../../../sync/storage/room-store';
import { OpenRoom } from '../../room/open-room.svelte';

const PATIENCE_MS = 8000;
const LOOK_EVERY_MS = 100;

/** Leaves a room without showing it, as before its keys are erased. Tells whether the word got out, or none was due. */
export async function leaveSaved(saved: SavedRoom): Promise<boolean> {
  const room = await OpenRoom.open(await claimRoom(saved, () => undefined), true);
  try {
    if (!['member', 'knocking', 'leaving'].includes(room.view.standing)) return true;
    if (!(await room.player.leave())) return false;
    for (let waited = 0; waited < PATIENCE_MS && room.view.standing !== 'left'; waited += LOOK_EVERY_MS) {
      await new Promise((resume) => setTimeout(resume, LOOK_EVERY_MS));
    }
    return room.view.standing === 'left';
  } finally {
    await room.close();
  }
}
