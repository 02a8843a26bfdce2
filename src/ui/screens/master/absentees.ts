import type { SeatOverview } from '../../../room/view/master-types';
import type { PlayView } from '../../../room/view/types';

/**
 * The seats, still in the game, that are empty or whose player has missed a move: the longest absent first. A seat
 * that another player speaks for is left out, since its own player is dead and can do nothing about it.
 */
export function absentees({ now, bots, vacancies }: PlayView, seats: SeatOverview[]) {
  if (now.turn.winner) return [];
  return seats
    .map((one, seat) => ({ ...one, seat, isEmpty: vacancies.some((vacancy) => vacancy.seat === seat) }))
    .filter(({ seat, speaker, missed, isEmpty }) => speaker === seat && !bots.includes(seat) && (isEmpty || missed > 0))
    .sort((a, b) => b.missedInARow - a.missedInARow || b.missed - a.missed);
}
