import { isKeepingMail } from './route';
import type { RoomHandle } from '../../room/open-room.svelte';

/** How long finding the others may take before it is called trouble. */
const PATIENCE_MS = 8000;

export type ConnectionAlert = 'offline' | 'no-relay' | 'no-host';

/**
 * At the Classic pace with a working mailbox, the host is needed only when someone asks to join or a deadline passes.
 */
function mayHostSleep({ view: { stage, standing }, connection, network, hasCaughtUp, now }: RoomHandle): boolean {
  const hasMailbox = network.mailbox && connection.relays.some(isKeepingMail);
  if (!hasMailbox || !('terms' in stage) || stage.terms.pace.kind !== 'classic' || standing === 'knocking')
    return false;
  if (stage.kind !== 'play') return true;
  const { timer, turn } = stage.play.now;
  // Until the mailbox has been read, it may already hold the next phase.
  return turn.winner !== null || 'paused' in timer || now < timer.deadline || !hasCaughtUp;
}

/** What is most wrong with this device's connection to its room, if anything. */
export function connectionAlert(room: RoomHandle, isOnline: boolean): ConnectionAlert | null {
  if (room.mode) return null;
  const { connection, view } = room;
  const isPatient = Math.abs(room.clock - room.openedAt) < PATIENCE_MS;
  if (!isOnline && (connection.peers === 0 || !view.hostOnline)) return 'offline';

  const { relays } = connection;
  const noRelay = isPatient
    ? relays.length > 0 && relays.every(({ state }) => state === 'down')
    : relays.every(({ state }) => state !== 'up');
  // Devices that are connected directly need no relay. A host in the lobby still does, for newcomers.
  const needsRelay = connection.peers === 0 || (view.isHost && view.stage.kind === 'lobby');
  if (noRelay && needsRelay) return 'no-relay';
  return view.hostOnline || isPatient || mayHostSleep(room) ? null : 'no-host';
}

/**
 * At the Classic pace people open the room for seconds. This is the mailbox work to wait for before acting or leaving.
 */
export function mailAlert(room: RoomHandle): 'reading' | 'posting' | null {
  const { stage, isHost } = room.view;
  if (stage.kind !== 'play' || stage.terms.pace.kind !== 'classic' || !room.network.mailbox) return null;
  if (!room.hasCaughtUp) return 'reading';
  return isHost && room.isResultUnsent ? 'posting' : null;
}
