/** What the table and each player can see. Nothing public here tells a clone from the living. */
import type { Seat, Turn } from '../core';
import { winnerOf } from './ending';
import { mapped } from './lists';
import { BY_THE_BOOK } from './season';
import { baddiesOf, characterAt, cloneOf, free, inmates, isReal, seatsOf, shownAlive, type State } from './state';
import type { Board, View } from './types';

export function turnOf(state: State): Turn {
  const { phase, ending } = state;
  const talk = !ending && phase.kind !== 'day';
  return {
    phase: { kind: phase.kind, number: phase.number },
    winner: ending && winnerOf(ending),
    awaited: ending ? [] : seatsOf(free(state)),
    speakers: talk ? seatsOf(state.characters.filter(shownAlive)) : [],
    notes: talk,
  };
}

export function boardOf(state: State): Board {
  const { ending, season } = state;
  const showsTrust = season.publicTrust || ending !== null;
  const board: Board = {
    day: state.phase.number,
    bus: state.bus,
    garage: state.garage,
    characters: mapped(state.characters, (character) => {
      const alive = shownAlive(character);
      const open = ending !== null || (!alive && season.revealRoles);
      const trust = showsTrust ? character.trust : null;
      return { alive, trust, role: open ? character.role : null, side: open ? character.side : null };
    }),
    closet: seatsOf(inmates(state)),
    question: state.today.question,
    end: ending && {
      ending,
      winner: winnerOf(ending),
      clones: seatsOf(state.characters.filter(({ life }) => life === 'clone')),
    },
  };
  if (season.closetPlaces !== BY_THE_BOOK.closetPlaces) board.closetPlaces = season.closetPlaces;
  return board;
}

export function viewOf(state: State, seat: Seat): View {
  const character = characterAt(state, seat);
  const isBaddie = character.side === 'baddies';
  const view: View = {
    role: character.role,
    side: character.side,
    baddies: isBaddie ? seatsOf(baddiesOf(state)) : [],
    charges: isBaddie ? { ...state.charges } : null,
    lost: [...character.lost],
    dead: !isReal(character),
    clone: cloneOf(state, character)?.seat ?? null,
  };
  if (!state.season.publicTrust) view.trust = character.trust;
  return view;
}
