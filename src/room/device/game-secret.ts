import { commitment, derive } from '../../crypto/derive';
import type { RoundRecord } from '../record/record';
import { openSecret } from '../wire/secrets';
import type { Device } from './device';

/**
 * The secret from which one game's keys and dice come. Revealing it tells nothing about the host's seed or other games.
 * Two browsers with the same seed may each deal the same round, so it depends on the install too.
 */
export const gameSecret = (hostSeed: Uint8Array, round: number, install = '') =>
  derive(hostSeed, 'game-secret', round, ...(install ? [install] : []));

/**
 * A round's secret on its present host's device: either passed on by the previous host, or derived from its own seed.
 */
export function secretOf(
  device: Pick<Device, 'seed' | 'box' | 'install'>,
  { lobby: { round }, table, inherited, install }: RoundRecord,
): Uint8Array {
  const { seed, box } = device;
  if (!table) return gameSecret(seed, round, device.install);
  const passed = inherited && openSecret(box, round, inherited);
  const dealers = gameSecret(seed, round, install);
  // In a game that an older app dealt, the secret doesn't depend on the install.
  return passed ?? (commitment(dealers) === table.commitment ? dealers : gameSecret(seed, round));
}
