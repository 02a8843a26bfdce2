import { toBase64Url } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import { seededDice } from '../../crypto/dice';
import { boxFrom } from '../../crypto/keys';
import type { Seat } from '../../engine/core';
import type { Device } from '../device/device';
import type { RoundRecord } from '../record/record';
import { receive } from '../wire/secrets';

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
  const passed = inherited && receive(box, round, inherited);
  const dealers = gameSecret(seed, round, install);
  // An older app's secret doesn't depend on the install.
  return passed ?? (commitment(dealers) === table.commitment ? dealers : gameSecret(seed, round));
}

/** All that follows from one game's secret. Whoever learns it can check the whole game. */
export function gameKeys(secret: Uint8Array) {
  return {
    secret: toBase64Url(secret),
    commitment: commitment(secret),
    box: boxFrom(secret),
    seatSeed: (phase: number, issue: number, seat: Seat) => derive(secret, 'seat', phase, issue, seat),
    factionKey: (phase: number, issue: number, faction: string) => derive(secret, 'faction', phase, issue, faction),
    noteSeed: (phase: number, issue: number) => derive(secret, 'notes', phase, issue),
    minuteKey: derive(secret, 'minutes'),
    /** The dice that make the result which opens `phase`. */
    dice: (phase: number, nonces: readonly (string | null)[]) =>
      seededDice(derive(secret, 'dice', phase, ...nonces.map((nonce) => nonce ?? ''))),
  };
}
export type GameKeys = ReturnType<typeof gameKeys>;
