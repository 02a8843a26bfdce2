/** Why the game ended, and who won. */
import { isThreat } from '../../../../engine/mafia/card';
import { winningSeats } from '../../../../engine/mafia/ending';
import { livingSeats, seatsWhere, type State } from '../../../../engine/mafia/state';
import type { Passage } from '../../../screens/game/story';
import type { TownNarrator } from './narrator';
import { s } from './words';

function whyOver({ titled, cardOf }: TownNarrator, state: State): string {
  const living = livingSeats(state);
  const threats = seatsWhere(state, ({ card }) => isThreat(card));
  const standing = threats.filter((seat) => living.includes(seat));
  if (state.winner === 'town') return s.endings.town(titled(...threats), threats.length);
  if (state.winner === 'mafia') return s.endings.mafia(standing.length, living.length);
  if (state.winner === 'draw') {
    if (living.length === 0) return s.endings.empty;
    return living.length <= 2 ? s.endings.standoff(titled(...living)) : s.endings.quiet(state.quiet);
  }
  const loners = winningSeats(state).filter((seat) => cardOf(seat).id === state.winner);
  const isExile = loners.some((seat) => cardOf(seat).goal === 'be-exiled');
  return isExile ? s.endings.exile(titled(...loners)) : s.endings.last(titled(...loners), loners.length);
}

export function tellEnding(narrator: TownNarrator, state: State): Passage {
  const { name, titled, about, cardOf } = narrator;
  const isSurvivor = (seat: number) => cardOf(seat).goal === 'survive';
  const winners = winningSeats(state).filter((seat) => !isSurvivor(seat));
  const verdict = [
    whyOver(narrator, state),
    ...(winners.length > 0 ? [s.winners(name(...winners), winners.length)] : []),
  ];
  const survivors = winningSeats(state)
    .filter(isSurvivor)
    .map((seat) => about(seat, s.survivor(titled(seat))));
  return {
    heading: s.headings.closed,
    lines: [{ text: verdict.join(' ') }, ...survivors].map((line) => ({ ...line, turn: 'accent' })),
  };
}
