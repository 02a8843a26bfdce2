import type { GenericSchema } from 'valibot';
import type { ClaimWords } from './claim';
import type { Dice } from './dice';
import { checkMove, type Menu, type Offer, type Refusal } from './menu';
import type { Declaration, Seat } from './move';
import type { Scoring } from './scoring';

export interface Phase {
  kind: string;
  /** The day or night it belongs to, from 1. */
  number: number;
}

/** What the room needs to run a phase. All of it is public, so none of it may depend on a secret. */
export interface Turn {
  phase: Phase;
  /** The ending, once the game is over. */
  winner: string | null;
  /** The seats that declare in this phase. It ends early when all of them are ready. */
  awaited: Seat[];
  /** The seats that may chat in the open. */
  speakers: Seat[];
  /** Whether factions may pass notes. */
  notes: boolean;
  /** Set if nobody is told another's ballot. Ballots then travel as actions do, among decoys. */
  secretBallot?: true | undefined;
}

/** The types that one game fills in. All but `state` and `secret` are sent as JSON. */
export interface Shapes {
  setup: unknown;
  state: unknown;
  board: unknown;
  view: unknown;
  offer: Offer;
  /** An event that everyone is told. */
  news: unknown;
  /** An event that one player is told. */
  notice: unknown;
  /** An event that nobody is told while the game lasts. */
  secret: unknown;
}

/** Something that happened in a phase, with who is told of it. */
export type Event<S extends Shapes> =
  { to: 'all'; news: S['news'] } | { to: Seat; notice: S['notice'] } | { to: 'nobody'; secret: S['secret'] };

export interface Outcome<S extends Shapes> {
  state: S['state'];
  events: Event<S>[];
}

export interface PhaseRules<Setup = unknown> {
  /** Its default length in a live game. */
  seconds: number;
  /** Set if the first phase of this kind takes only this share of the usual time. */
  firstShare?: number;
  /** The hour at which it closes by default in a game played over days. A game without these is only played live. */
  closesAt?: number;
  /** Whether anyone can declare an action in it, in which case devices send decoys to hide the real ones. */
  actions: boolean;
  /** Set if only a house rule brings it about: whether it can occur with this setup. */
  isUsed?(setup: Setup): boolean;
}

/** One version of a game's rules. Its functions are pure: they change no argument, and take all chance from the dice. */
export interface Game<S extends Shapes = Shapes, Id extends string = string> {
  id: Id;
  /** The version. It is raised whenever the same seed and declarations could give another game, board, view or menu. */
  rules: number;
  players: { min: number; max: number };
  /** In the order in which they follow each other, from the one that opens the game. */
  phases: Record<string, PhaseRules<S['setup']>>;
  claims: ClaimWords;
  scoring: Scoring<S, Event<S>>;

  setupSchema: GenericSchema<unknown, S['setup']>;
  defaultSetup: S['setup'];
  /** Why this setup can't be dealt to this many players, in the game's own vocabulary. */
  setupProblem(setup: S['setup'], players: number): string | null;
  deal(setup: S['setup'], players: number, dice: Dice): S['state'];

  turn(state: S['state']): Turn;
  /**
   * The phases that follow this one if the game runs its longest. Only a game with a last day can list them. Without a
   * setup, it goes by the default one.
   */
  phasesAfter?(phase: Phase, setup?: S['setup'], players?: number): Phase[];
  /** What everyone sees, watchers too. Once the game is over it shows every role. */
  board(state: S['state']): S['board'];
  /** What the player dealt this seat knows besides the board. */
  view(state: S['state'], seat: Seat): S['view'];
  /** What may be declared in this seat's name. Only its speaker sees it. */
  menu(state: S['state'], seat: Seat): Menu<S['offer']>;
  /** Whose player speaks and declares for this seat: its own, another seat's, or nobody. Secret. */
  speaker(state: S['state'], seat: Seat): Seat | null;
  /**
   * Set if `speaker` can name another seat. Presence is then hidden during play, because two seats that go online
   * together would give their shared player away.
   */
  lendsVoices?: boolean;
  /** Set if it is a secret whether a seat has an action at all. */
  hidesWhoActs?: boolean;
  /** The private channel that the player dealt this seat belongs to now. Secret. */
  faction(state: S['state'], seat: Seat): string | null;

  /** Whether a move that is on its seat's menu is ruled out by what other seats have declared. */
  clashes?(state: S['state'], queue: readonly Declaration[], next: Declaration): boolean;
  /**
   * The state without whatever can't affect the rest of the game. The audit compares gists to tell whether the order
   * of two moves mattered. Without this method it compares whole states.
   */
  gist?(state: S['state']): unknown;
  /** Closes the phase. `queue` holds the accepted declarations that still stand, oldest first. */
  resolve(state: S['state'], queue: readonly Declaration[], dice: Dice): Outcome<S>;
}

/** Why a declaration can't join the queue, or null if it can. Pass its seat's `menu` if that is at hand. */
export function refusalOf<S extends Shapes>(
  game: Game<S>,
  state: S['state'],
  queue: readonly Declaration[],
  next: Declaration,
  menu: Menu = game.menu(state, next.seat),
): Refusal | null {
  return checkMove(menu, next.move) ?? (game.clashes?.(state, queue, next) ? 'taken' : null);
}

export const newsIn = <S extends Shapes>(events: readonly Event<S>[]): S['news'][] =>
  events.flatMap((event) => ('news' in event ? [event.news] : []));

export const noticesFor = <S extends Shapes>(events: readonly Event<S>[], seat: Seat): S['notice'][] =>
  events.flatMap((event) => ('notice' in event && event.to === seat ? [event.notice] : []));
