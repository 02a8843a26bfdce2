import { commitment, derive } from '../../crypto/derive';
import type { RoundRecord } from '../record/record';
import { openSecret } from '../wire/secrets';
import type { Device } from './device';

/**
 * Fresh for each game. Revealing it tells nothing of the host's seed, and so nothing of any other game. Two browsers with
 * one seed may each deal a game of the same number, so it depends on the install too.
 */
export const gameSecret = (hostSeed: Uint8Array, round: number, install = '') =>
  derive(hostSeed, 'game-secret', round, ...(install ? [install] : []));

/** A round's secret as its present host knows it: the one that it was passed, or one that its seed gives. */
export function secretOf(device: Device, { lobby: { round }, table, inherited, install }: RoundRecord): Uint8Array {
  const { seed, box } = device;
  if (!table) return gameSecret(seed, round, device.install);
  const passed = inherited && openSecret(box, round, inherited);
  const dealers = gameSecret(seed, round, install);
  // An older app's secret doesn't depend on the install.
  return passed ?? (commitment(dealers) === table.commitment ? dealers : gameSecret(seed, round));
}
