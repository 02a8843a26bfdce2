/** How exactly a post may say when it was written. */
import { findGame, type Device } from '../device/device';
import type { PhaseRecord, RoundRecord } from '../record/record';
import type { PostTime } from '../wire/fields';

const LENGTHS = { minute: 60_000, hour: 3_600_000 };

/** Apps of format 1 would drop a post that has a time. */
export function timeNow(device: Device, grain: PostTime['grain'], now = device.now()): PostTime | undefined {
  return device.ledger.format === 1 ? undefined : { at: now - (now % LENGTHS[grain]), grain };
}

/**
 * The time of a line that a seat says in the open. Where one player may speak for two seats, exact times would show
 * that both are at the phone together, or that both go by one wrong clock. So a line has only its hour there, and in a
 * live game, where an hour tells nothing, no time at all.
 */
export function timeInTheOpen(device: Device, { lobby }: RoundRecord, { result }: PhaseRecord): PostTime | undefined {
  const now = Math.max(device.now(), result.opened ?? 0);
  if (!findGame(device.games, lobby)?.lendsVoices) return timeNow(device, 'minute', now);
  return lobby.pace.kind === 'classic' ? timeNow(device, 'hour', now) : undefined;
}
