import type { Guess, Tally } from '../wire/scores';

export const POINTS = { win: 10, survival: 3 } as const;

export const GUESS_POINTS: Record<Guess['outcome'], number> = { early: 2, right: 1, wrong: 0, known: 0 };

export const pointsFor = (guesses: readonly Guess[]) =>
  guesses.reduce((sum, { outcome }) => sum + GUESS_POINTS[outcome], 0);

export const pointsOf = ({ wins, survivals, foresight }: Tally) =>
  wins * POINTS.win + survivals * POINTS.survival + foresight;
