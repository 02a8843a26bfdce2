/** How exactly a post may say when it was written. */
import { findGame, isHost, type Device } from '../device/device';
import type { PhaseRecord, RoundRecord } from '../record/record';
import type { PostTime } from '../wire/fields';

const LENGTHS = { minute: 60_000, hour: 3_600_000 };

/** Apps of format 1 would drop a post that has a time. */
export function timeNow(device: Device, grain: PostTime['grain'], now = device.now()): PostTime | undefined {
  return device.ledger.format === 1 ? undefined : { at: now - (now % LENGTHS[grain]), grain };
}

/**
 * Where one player may speak for two seats, exact times would show that both are at the phone together. So a seat's
 * line has only its hour there, and in a live game, where an hour tells nothing, no time at all.
 */
function grainOf({ games }: Device, { lobby }: RoundRecord): PostTime['grain'] | null {
  if (!findGame(games, lobby)?.lendsVoices) return 'minute';
  return lobby.pace.kind === 'classic' ? 'hour' : null;
}

/** A clock that is hours out would mark both of a player's seats, so a guest checks theirs before they write. */
export function checkClockForPosts(device: Device, round: RoundRecord): void {
  if (grainOf(device, round) === 'hour' && device.ledger.format !== 1 && !isHost(device)) device.siteTime?.refresh();
}

/** The time of a line that a seat says in the open. */
export function timeInTheOpen(device: Device, round: RoundRecord, { result }: PhaseRecord): PostTime | undefined {
  const grain = grainOf(device, round);
  const now = Math.max(device.siteTime?.now() ?? device.now(), result.opened ?? 0);
  return grain ? timeNow(device, grain, now) : undefined;
}
