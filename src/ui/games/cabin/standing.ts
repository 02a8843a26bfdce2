import { nomineesOn, type Board, type PublicTally } from '../../../engine/cabin';
import { nameOf, type Play } from './formatters';
import { moves } from './words';

/** How the second vote would end if it closed now, for all that the table can tell. */
export function tellStanding(play: Pick<Play, 'names'>, board: Board, { weights, leaders }: PublicTally): string {
  const [leader] = leaders;
  if (leader === undefined) return moves.standing.none;
  const weight = weights[leader]?.total ?? 0;
  if (leaders.length > 1) return moves.standing.tied(weight);
  const isNominee = nomineesOn(board).includes(leader);
  return moves.standing[isNominee ? 'ahead' : 'silent'](nameOf(play, leader), weight);
}
