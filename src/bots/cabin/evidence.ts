/** Suspicion together with its causes, so that a bot can say what really moved it. */
import type { CabinReason } from '../../engine/cabin/reasons';
import type { CommonReason, Reason, Seat } from '../../engine/core';
import { addToAll, has, type Scores, type Seats } from '../seats';

export type Because = Reason & { kind: CabinReason | CommonReason };

/** One cause. Clues are chained newest first, so a copy of the evidence shares the older ones. */
interface Clue {
  seats: Seats;
  weight: number;
  because: Because;
  older: Clue | null;
}

export interface Evidence {
  /** Roughly the log-odds of being a baddie, against someone of whom nothing is known. */
  suspicion: Scores;
  clues: Clue | null;
}

/** Adds to the suspicion of these seats, or with a negative weight takes from it. */
export function weigh(evidence: Evidence, seats: Seats, weight: number, because: Because): void {
  if (seats === 0 || weight === 0) return;
  addToAll(evidence.suspicion, seats, weight);
  evidence.clues = { seats, weight, because, older: evidence.clues };
}

type Filter = (because: Because) => boolean;

function strongest({ clues }: Evidence, seat: Seat, speaker: Seat, sign: number, counts?: Filter): Because | null {
  let best: Clue | null = null;
  for (let clue = clues; clue; clue = clue.older) {
    // Nobody cites themselves as a third party.
    if (!has(clue.seats, seat) || clue.because.seat === speaker || (counts && !counts(clue.because))) continue;
    if (sign * clue.weight > sign * (best?.weight ?? 0)) best = clue;
  }
  return best?.because ?? null;
}

/** The weightiest clue against a seat, or the newest of several. */
export const caseAgainst = (evidence: Evidence, seat: Seat, speaker: Seat, counts?: Filter) =>
  strongest(evidence, seat, speaker, 1, counts);
export const caseFor = (evidence: Evidence, seat: Seat, speaker: Seat, counts?: Filter) =>
  strongest(evidence, seat, speaker, -1, counts);
