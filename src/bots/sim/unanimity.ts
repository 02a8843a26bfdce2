import { ballotsIn, type Ballot, type Choice, type Declaration } from '../../engine/core';

const isUnopposed = (ballots: Declaration<Ballot>[], choice: Choice | null) =>
  ballots.every(({ seat, move }) => move.vote === choice || seat === choice);

/**
 * Whether nobody voted against the rest. An abstention is not dissent, so a vote with one ballot or none is unanimous.
 * Nor is the ballot of the very seat that all the others name.
 */
export function isUnanimous(queue: readonly Declaration[]): boolean {
  const ballots = ballotsIn(queue);
  return ballots.length === 0 || ballots.some(({ move }) => isUnopposed(ballots, move.vote));
}
