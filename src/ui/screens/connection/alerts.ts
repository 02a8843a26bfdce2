import { isKeepingMail } from './route';
import type { RoomHandle } from '../../room/open-room.svelte';

/** How long finding the others may take before it is called trouble. */
const PATIENCE_MS = 8000;

export type LinkAlert = 'offline' | 'no-relay' | 'no-host';

/** Over days, with a mailbox that works, nobody needs the host until a newcomer knocks or a deadline has passed. */
function mayHostSleep({ view: { stage, standing }, connection, network, hasCaughtUp, now }: RoomHandle): boolean {
  const hasMailbox = network.mailbox && connection.relays.some(isKeepingMail);
  if (!hasMailbox || !('terms' in stage) || stage.terms.pace.kind !== 'classic' || standing === 'knocking')
    return false;
  if (stage.kind !== 'play') return true;
  const { timer, turn } = stage.play.now;
  // Until the mailbox has been read, the next phase may be lying there.
  return turn.winner !== null || 'paused' in timer || now < timer.deadline || !hasCaughtUp;
}

/** What is most wrong with this device's connection to its room, if anything. */
export function linkAlert(room: RoomHandle, isOnline: boolean): LinkAlert | null {
  if (room.mode) return null;
  const { connection, view } = room;
  const isPatient = Math.abs(room.clock - room.openedAt) < PATIENCE_MS;
  if (!isOnline && (connection.peers === 0 || !view.hostOnline)) return 'offline';

  const { relays } = connection;
  const noRelay = isPatient
    ? relays.length > 0 && relays.every(({ state }) => state === 'down')
    : relays.every(({ state }) => state !== 'up');
  // Phones that have met need no relay; only newcomers do.
  const needsRelay = connection.peers === 0 || (view.isHost && view.stage.kind === 'lobby');
  if (noRelay && needsRelay) return 'no-relay';
  return view.hostOnline || isPatient || mayHostSleep(room) ? null : 'no-host';
}

/** Over days, people look in for a few seconds. This is what they should wait for before they act or leave. */
export function mailAlert(room: RoomHandle): 'reading' | 'posting' | null {
  const { stage, isHost } = room.view;
  if (stage.kind !== 'play' || stage.terms.pace.kind !== 'classic' || !room.network.mailbox) return null;
  if (!room.hasCaughtUp) return 'reading';
  return isHost && room.isResultUnsent ? 'posting' : null;
}
