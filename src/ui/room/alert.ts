import type { OpenRoom } from './open-room.svelte';

/** How long finding the others may take before it is called trouble. */
const PATIENCE_MS = 8000;

export type LinkAlert = 'offline' | 'no-relay' | 'no-host';

/** What is most wrong with this device's connection to its room, if anything. */
export function linkAlert(room: OpenRoom, isOnline: boolean): LinkAlert | null {
  const { connection, view } = room;
  const isPatient = room.clock - room.openedAt < PATIENCE_MS;
  if (!isOnline && (connection.peers === 0 || !view.hostOnline)) return 'offline';

  const { relays } = connection;
  const noRelay = isPatient
    ? relays.length > 0 && relays.every(({ state }) => state === 'down')
    : relays.every(({ state }) => state !== 'up');
  // Phones that have met need no relay; only newcomers do.
  const needsRelay = connection.peers === 0 || (view.isHost && view.stage.kind === 'lobby');
  if (noRelay && needsRelay) return 'no-relay';
  return view.hostOnline || isPatient ? null : 'no-host';
}
