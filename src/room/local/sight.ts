import type { Glimpse, Seat, Sight } from '../../engine/core';
import type { PhaseView } from '../view/types';

const glimpseOf = ({ turn, board, news, notices, view, voices, picks, ballots, chat }: PhaseView): Glimpse => ({
  turn,
  board,
  news,
  notices,
  view,
  voices: voices.map(({ seat, menu, ballot, action }) => ({
    seat,
    menu,
    ballot: ballot.chosen?.vote ?? null,
    action: action.chosen?.do ? action.chosen : null,
  })),
  picks,
  ballots,
  claims: chat.flatMap(({ by, claim }) => (claim ? { seat: by, claim } : [])),
});

/**
 * What a bot is given: a deep copy of what a person in that seat is shown, so that the bot can't alter the room's
 * state.
 */
export const sightOf = (seat: Seat, setup: unknown, phases: readonly PhaseView[]): Sight =>
  structuredClone({ seat, setup, phases: phases.map(glimpseOf) });

/** A game's `Sight.salt`, from its table's id. Every device comes to the same, so a new host's bots keep their temperaments. */
export const saltOf = (table: string): number =>
  [0, 1, 2, 3].reduce((salt, place) => salt * 128 + table.charCodeAt(place), 0);
