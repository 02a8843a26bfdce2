import type { Call, Tally } from '../wire/scores';

export const POINTS = { win: 10, survival: 3 } as const;

export const CALL_POINTS: Record<Call['outcome'], number> = { early: 2, right: 1, wrong: 0, known: 0 };

export const pointsFor = (calls: readonly Call[]) => calls.reduce((sum, { outcome }) => sum + CALL_POINTS[outcome], 0);

export const pointsOf = ({ wins, survivals, foresight }: Tally) =>
  wins * POINTS.win + survivals * POINTS.survival + foresight;
