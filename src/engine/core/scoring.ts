/** What a game counts for the room's scores. None of it is in a board or a view, so it is no part of their shapes. */
import type { Declaration, Seat } from './move';

/** How a seat's game ended. */
export interface Fate {
  side: string;
  /** Without this, it has won if its side is the game's `winner`. */
  won?: boolean;
  /** The right answers to a guess at its role. */
  roles: string[];
  survived: boolean;
}

/** A distinction, with the fact that earned it: `count` deeds, out `of` so many tries where that matters. */
export interface Honour {
  kind: string;
  seats: Seat[];
  count: number;
  of?: number | undefined;
}

/** What a prediction may name. All of it is public, so the form shows a neighbour nothing. */
export interface Choices {
  winners: string[];
  roles: string[];
  /** The seats whose role is still a secret. */
  seats: Seat[];
}

/** A closed phase, with nothing hidden. */
export interface Played<State, Event> {
  before: State;
  queue: readonly Declaration[];
  events: readonly Event[];
}

export interface Scoring<S extends Record<'setup' | 'state' | 'board', unknown>, Event> {
  /**
   * By seat, as far as a board shows it. The last one shows everything to everyone, so a game that an older app hosted
   * counts too.
   */
  fates(board: S['board']): Fate[];
  honours(played: readonly Played<S['state'], Event>[], end: S['state']): Honour[];
  choices(board: S['board'], setup: S['setup']): Choices;
  /** The name that a setup gives to a role or a winner of its own. Scores keep it, since they outlast the setup. */
  ownName?(setup: S['setup'], id: string): string | undefined;
  /** The other seats whose role or side this seat's player has been told in private, by the end of `played`. */
  toldOf(seat: Seat, played: readonly Played<S['state'], Event>[], now: S['state']): Seat[];
}

/** If more than this many are level, nobody stands out. */
const MAX_SHARING = 3;

const timesIn = (seats: readonly Seat[], seat: Seat) => seats.filter((one) => one === seat).length;

/**
 * Gives an honour to the seats that come up most often in `deeds`, if that is at least `least` times. With `tries`, a
 * tie goes to whoever needed fewer.
 */
export function award(
  kind: string,
  deeds: readonly Seat[],
  { least = 1, tries }: { least?: number; tries?: readonly Seat[] } = {},
): Honour[] {
  const tallies = [...new Set(deeds)]
    .map((seat) => ({ seat, count: timesIn(deeds, seat), of: tries && timesIn(tries, seat) }))
    .sort((a, b) => b.count - a.count || (a.of ?? 0) - (b.of ?? 0) || a.seat - b.seat);
  const [best] = tallies;
  if (!best || best.count < least) return [];
  const seats = tallies.flatMap(({ seat, count, of }) => (count === best.count && of === best.of ? seat : []));
  return seats.length > MAX_SHARING ? [] : [{ kind, seats, count: best.count, of: best.of }];
}

/** One vote on whom to put out of the game. */
export interface Accusation {
  candidates: readonly Seat[];
  ballots: readonly { by: Seat; on: Seat }[];
}

export type VoteHonour = 'sharp-voter' | 'unsuspected' | 'scapegoat';

/** The honours of any game in which a majority votes to find a side that hides. */
export function voteHonours(votes: readonly Accusation[], hides: (seat: Seat) => boolean): Honour[] {
  const ballots = votes.flatMap((vote) => vote.ballots);
  const honest = ballots.filter(({ by }) => !hides(by));
  const hits = honest.flatMap(({ by, on }) => (hides(on) ? by : []));
  const unnamed = votes
    .flatMap((vote) => (vote.ballots.length > 0 ? vote.candidates : []))
    .filter((seat) => hides(seat) && !ballots.some(({ on }) => on === seat));
  const wronged = ballots.flatMap(({ by, on }) => (hides(on) || by === on ? [] : on));
  return [
    ...award('sharp-voter' satisfies VoteHonour, hits, { tries: honest.map(({ by }) => by) }),
    ...award('unsuspected' satisfies VoteHonour, unnamed, { least: 2 }),
    ...award('scapegoat' satisfies VoteHonour, wronged, { least: 3 }),
  ];
}
