import { QUIET_PHASES_TO_DRAW, type Seat } from '../core';
import { isThreat, sideOf } from './card';
import { seatsWhere, type Player, type State } from './state';

const gotExiled = ({ card, gone }: Player) => card.goal === 'be-exiled' && gone === 'exiled';

/** The first ending that holds, in the order of the rules. */
export function winnerOf({ players, quiet }: State): string | null {
  const exile = players.find(gotExiled);
  if (exile) return exile.card.id;

  const living = players.filter(({ gone }) => !gone).map(({ card }) => card);
  if (living.length === 0) return 'draw';

  const [killer, ...rivals] = living.filter(({ goal }) => goal === 'be-last');
  if (killer && living.length <= 2) return rivals.every(({ id }) => id === killer.id) ? killer.id : 'draw';
  if (!living.some(isThreat)) return 'town';
  if (!killer && 2 * living.filter(({ team }) => team === 'mafia').length >= living.length) return 'mafia';
  return quiet >= QUIET_PHASES_TO_DRAW ? 'draw' : null;
}

/** A team wins with its departed members. Whoever plays alone wins only by their own fate. */
function hasWon(player: Player, winner: string): boolean {
  const { card, gone } = player;
  if (card.goal === 'survive') return !gone;
  if (card.goal === 'be-exiled') return gotExiled(player);
  return sideOf(card) === winner && !(card.goal === 'be-last' && gone);
}

export function winningSeats(state: State): Seat[] {
  const { winner } = state;
  return winner ? seatsWhere(state, (player) => hasWon(player, winner)) : [];
}
