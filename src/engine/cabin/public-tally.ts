/**
 * The second vote as the table can count it, from the board and the open ballots. It equals the true tally unless a
 * secret alters a weight: `expel`, `borrow` or a clone.
 */
import { leaders, type Choice, type Seat } from '../core';
import { silenceInVote } from './public-rules';
import type { Setup } from './setup';
import type { Board } from './types';

export interface PublicTally {
  /** By seat. `silence` is the part of `total` that is the character's own vote, for having cast none. */
  weights: { total: number; silence: number }[];
  leaders: Seat[];
}

const freeOn = ({ characters, closet }: Board) =>
  characters.flatMap(({ alive }, seat) => (alive && !closet.includes(seat) ? seat : []));

/** Whom the second vote may name. Nobody at night. */
export const nomineesOn = (board: Board): Seat[] =>
  board.question === null ? [] : board.question === 'lock' ? freeOn(board) : board.closet;

/** Null if there is no second vote, or if trust is hidden. */
export function publicTally(
  board: Board,
  ballots: readonly { seat: Seat; vote: Choice }[],
  setup: Setup,
): PublicTally | null {
  if (nomineesOn(board).length === 0 || board.characters.some(({ trust }) => trust === null)) return null;
  const trustOf = (seat: Seat) => board.characters[seat]?.trust ?? 0;
  const selfVoters =
    silenceInVote(board.question, setup) === 'selfVote'
      ? freeOn(board).filter((seat) => !ballots.some((ballot) => ballot.seat === seat))
      : [];
  const weights = board.characters.map((_, seat) => {
    const silence = selfVoters.includes(seat) ? trustOf(seat) : 0;
    const backers = ballots.filter(({ vote }) => vote === seat);
    return { total: backers.reduce((sum, ballot) => sum + trustOf(ballot.seat), silence), silence };
  });
  return { weights, leaders: leaders(weights.map(({ total }, seat) => [seat, total] as const)) };
}
