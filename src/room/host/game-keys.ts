import { toText } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import { seededDice } from '../../crypto/dice';
import { boxFrom } from '../../crypto/keys';
import type { Seat } from '../../engine/core';

/** Fresh for each game. Revealing it tells nothing of the host's seed, and so nothing of any other game. */
export const gameSecret = (hostSeed: Uint8Array, round: number) => derive(hostSeed, 'game-secret', round);

/** All that follows from one game's secret. Whoever learns it can check the whole game. */
export function gameKeys(secret: Uint8Array) {
  return {
    secret: toText(secret),
    commitment: commitment(secret),
    box: boxFrom(secret),
    seatSeed: (phase: number, seat: Seat) => derive(secret, 'seat', phase, seat),
    factionKey: (phase: number, faction: string) => derive(secret, 'faction', phase, faction),
    noteSeed: (phase: number) => derive(secret, 'notes', phase),
    /** The dice that make the result which opens `phase`. */
    dice: (phase: number, nonces: readonly (string | null)[]) =>
      seededDice(derive(secret, 'dice', phase, ...nonces.map((nonce) => nonce ?? ''))),
  };
}
export type GameKeys = ReturnType<typeof gameKeys>;
