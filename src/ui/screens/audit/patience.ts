import type { RoomHandle } from '../../room/open-room.svelte';

/** The reveal follows the last result within moments. Only if it is this late is the game called unverified. */
const PATIENCE_MS = 10_000;

/** Starts waiting for the host to reveal a game's secret. The function that it gives says whether to go on waiting. */
export function waitForReveal(room: RoomHandle): () => boolean {
  const since = room.clock;
  return () => room.view.hostOnline && Math.abs(room.clock - since) < PATIENCE_MS;
}
