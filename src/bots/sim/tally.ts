/** The results of a run of games. */
export interface Tally {
  games: number;
  /** For each outcome, a draw too. */
  wins: Record<string, number>;
  /** How many games ended on each day, or in the night before it. */
  lengths: number[];
  /** The votes of the first day and night, for each kind of phase that held one. */
  firstVotes: Record<string, { votes: number; unanimous: number }>;
  /** In how many games each of the contest's incidents happened. */
  incidents: Record<string, number>;
}

/** A share of games, with its 95% interval. `margin` is the distance to the farther end. */
export interface Rate {
  rate: number;
  margin: number;
  low: number;
  high: number;
}

const Z = 1.96;

/** Wilson's interval, which also holds for a rate of 0 or 1. */
export function rateOf({ games, wins }: Pick<Tally, 'games' | 'wins'>, outcome: string): Rate {
  const rate = (wins[outcome] ?? 0) / games;
  const pad = (Z * Z) / games;
  const centre = (rate + pad / 2) / (1 + pad);
  const half = (Z * Math.sqrt((rate * (1 - rate) + pad / 4) / games)) / (1 + pad);
  const margin = half + Math.abs(centre - rate);
  return { rate, margin, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

/** How many days the games lasted. */
export function lengthOf({ games, lengths }: Tally): { mean: number; min: number; max: number } {
  const mean = lengths.reduce((sum, count, days) => sum + count * days, 0) / games;
  return { mean, min: lengths.findIndex((count) => count > 0), max: lengths.length - 1 };
}
