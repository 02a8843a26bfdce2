import type { Envelope } from '../crypto/envelope';
import type { Box, Signer } from '../crypto/keys';
import type { Game } from '../engine/core';
import type { Ledger } from './ledger';

/** One browser's place in one room: what the host's and the player's duties are done with. */
export interface Device {
  seed: Uint8Array;
  signer: Signer;
  box: Box;
  games: readonly Game[];
  ledger: Ledger;
  /** The host's clock, as well as this device knows it. */
  now(): number;
  /** Stores the envelopes for good, and only then lets them go. If it rejects, nothing has happened. */
  publish(envelopes: Envelope[]): Promise<void>;
}

export const findGame = (games: readonly Game[], terms: { game: string; rules: number }) =>
  games.find(({ id, rules }) => id === terms.game && rules === terms.rules);

export type RoomProblem = 'empty-name' | 'long-name' | 'long-text' | 'too-many' | 'silent' | 'phase-over' | 'bad-terms';

/** A request that the room turns down, with the cause. Nothing was changed. */
export class RoomError extends Error {
  constructor(readonly problem: RoomProblem) {
    super(problem);
  }
}
