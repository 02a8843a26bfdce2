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

/** The seats whose ballots, and whose lines, a phone that people share is not showing yet. */
export type Unshown = Record<'ballots' | 'claims', Seat[]>;

/** A bot that saw more of the open phase than the people at its phone would give that away in its reasons. */
export function withoutUnshown(sight: Sight, unshown: Unshown): Sight {
  const now = sight.phases.at(-1);
  if (!now) return sight;
  const shown = <T extends { seat: Seat }>(items: T[], hidden: Seat[]) =>
    items.filter(({ seat }) => !hidden.includes(seat) || now.voices.some((voice) => voice.seat === seat));
  const seen = { ...now, ballots: shown(now.ballots, unshown.ballots), claims: shown(now.claims, unshown.claims) };
  return { ...sight, phases: sight.phases.with(-1, seen) };
}

/** A game's `Sight.salt`, from its table's id. Every device comes to the same, so a new host's bots keep their temperaments. */
export const saltOf = (table: string): number =>
  [0, 1, 2, 3].reduce((salt, place) => salt * 128 + table.charCodeAt(place), 0);
