import { toBase64Url } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import { seededDice } from '../../crypto/dice';
import { boxFrom } from '../../crypto/keys';
import type { Seat } from '../../engine/core';

/**
 * Every key and dice seed that is derived from one game's secret. Whoever learns the secret can check the whole game.
 */
export function gameKeys(secret: Uint8Array) {
  return {
    secret: toBase64Url(secret),
    commitment: commitment(secret),
    box: boxFrom(secret),
    seatSeed: (phase: number, epoch: number, seat: Seat) => derive(secret, 'seat', phase, epoch, seat),
    factionKey: (phase: number, epoch: number, faction: string) => derive(secret, 'faction', phase, epoch, faction),
    deadKey: (phase: number, epoch: number) => derive(secret, 'dead', phase, epoch),
    noteSeed: (phase: number, epoch: number) => derive(secret, 'notes', phase, epoch),
    moveRecordKey: derive(secret, 'minutes'),
    cueKey: derive(secret, 'cues'),
    /** The dice for the result that opens `phase`. */
    dice: (phase: number, nonces: readonly (string | null)[]) =>
      seededDice(derive(secret, 'dice', phase, ...nonces.map((nonce) => nonce ?? ''))),
  };
}
export type GameKeys = ReturnType<typeof gameKeys>;
