/**
 * The rules that can be applied to what a player sees. The engine plays by these functions, and bots and screens call
 * them too, so that neither states a rule of its own.
 */
import type { Action, Menu, Seat } from '../core';
import {
  BADDIE_ACTIONS,
  IS_ABOUT_TARGET,
  type DayAction,
  type Finding,
  type PhaseKind,
  type Question,
  type Work,
} from './names';
import { BY_THE_BOOK } from './season';
import type { Setup } from './setup';
import type { Traits } from './state';
import type { Board, Notice } from './types';

export const isBaddieAction = (action: string | null) => (BADDIE_ACTIONS as readonly unknown[]).includes(action);

/** No two baddies can declare the same baddie action on one day. */
export const clashesWith = (action: string | null, partners: Action) =>
  isBaddieAction(action) && partners.do === action;

type Closet = Pick<Board, 'closet' | 'closetPlaces'>;

export const isClosetFull = ({ closet, closetPlaces = BY_THE_BOOK.closetPlaces }: Closet) =>
  closet.length >= closetPlaces;

/**
 * Who might be let out if someone entered the closet now: one of these is drawn. Nobody while there is room, and for
 * all that the table can tell, any inmate while trust is hidden.
 */
export function nextToLeave(board: Closet & { characters: readonly { trust: number | null }[] }): Seat[] {
  if (!isClosetFull(board)) return [];
  const { closet, characters } = board;
  const most = closet.reduce((highest, seat) => Math.max(highest, characters[seat]?.trust ?? 0), 0);
  return closet.filter((seat) => (characters[seat]?.trust ?? 0) === most);
}

/** What an answer to the first vote would do to this closet. With `nobody` there is no second vote. */
export function effectOfAnswer(board: Closet, answer: Question): 'lock' | 'swap' | 'release' | 'nobody' {
  if (answer === 'lock') return isClosetFull(board) ? 'swap' : 'lock';
  return board.closet.length > 0 ? 'release' : 'nobody';
}

/** However many do a job, they move one part, or as many as the best of them can. */
export const partsMoved = (work: Work, workers: readonly Traits[]) =>
  workers.reduce((most, { parts }) => Math.max(most, parts?.[work] ?? 1), 1);

export const silenceByDay = ({ autoAction }: Setup) => (autoAction ? 'random' : 'home');

/** `question` is the outcome of the first vote, or null during that vote. */
export const silenceInVote = (
  question: Question | null,
  { selfVoteInRelease = BY_THE_BOOK.selfVoteInRelease }: Pick<Setup, 'selfVoteInRelease'>,
) => (question === 'lock' || (question === 'release' && selfVoteInRelease) ? 'selfVote' : 'abstain');

/** What comes of declaring nothing: by day a random action or none, in a vote a self-vote or none. */
export const silenceIn = (phase: PhaseKind, { question }: Pick<Board, 'question'>, setup: Setup) =>
  phase === 'day' ? silenceByDay(setup) : silenceInVote(question, setup);

/**
 * Which action a player must take as spent after a day: the one they `declared`, the one that an `acted` notice says
 * they were `given`, or none. An automatic action is spent and a changed one is not, but `acted` reads the same for
 * both. So it counts unless the player knows that it wasn't automatic.
 */
export function believedSpent(setup: Setup, known: { toldActed: boolean; declarationStood: boolean }) {
  if (!known.toldActed) return 'declared';
  return silenceByDay(setup) === 'random' && !known.declarationStood ? 'given' : null;
}

/** For an action that can be done once a game: whether it outlasted a day with this menu, declaration and notices. */
export function isStillOnOffer(
  action: DayAction,
  setup: Setup,
  menu: Menu,
  declared: Action | null,
  told: readonly Notice[],
): boolean {
  const given = told.find((notice) => notice.type === 'acted');
  const spent = believedSpent(setup, { toldActed: given !== undefined, declarationStood: declared !== null });
  if (spent && (spent === 'given' ? given : declared)?.do === action) return false;
  return menu.actions.some((offer) => offer.do === action && !offer.unavailable);
}

export const isFinding = (notice: Notice): notice is Finding => notice.type in IS_ABOUT_TARGET;

/** Whether a notice may be about someone other than the player thinks, if the poltergeist changed their target. */
export const isAboutTarget = (notice: Notice) =>
  isFinding(notice) && IS_ABOUT_TARGET[notice.type] && !(notice.type === 'watched' && notice.left === null);
