import { isBallot, type Declaration } from '../../engine/core';

/**
 * Whether nobody voted against the rest. An abstention is not dissent, so a vote with one ballot or none is unanimous.
 * Nor is the ballot of the very seat that all the others name.
 */
export function isUnanimous(queue: readonly Declaration[]): boolean {
  const ballots = queue.flatMap(({ seat, move }) => (isBallot(move) ? { seat, vote: move.vote } : []));
  const isUnopposed = (choice: unknown) => ballots.every(({ seat, vote }) => vote === choice || seat === choice);
  return ballots.length === 0 || ballots.some(({ vote }) => isUnopposed(vote));
}
