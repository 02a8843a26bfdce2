/**
 * A day that ends in an exile, for any game that has one: a vote, and under house rules a run-off and last words.
 * How the day goes depends only on the ballots and their weights, so its phases give no other secret away.
 */
import * as v from 'valibot';
import { draw, type Dice } from './dice';
import type { PhaseRules, Turn } from './game';
import { ballotsIn, type Declaration, type Seat } from './move';
import { leaders, totalsOf } from './tally';

/** After a tie nobody is exiled, those tied are voted on once more, or one of them is drawn. */
export const TIES = ['nobody', 'runoff', 'lot'] as const;
export type Tie = (typeof TIES)[number];

/** The day's house rules as fields of a setup's schema, given the ties that the game has. One that is left out is off. */
export const dayRuleFields = (ties: readonly Tie[]) => ({
  secretBallot: v.optional(v.boolean()),
  tie: v.optional(v.picklist(ties)),
  lastWords: v.optional(v.boolean()),
});
export type DayRules = v.InferOutput<v.ObjectSchema<ReturnType<typeof dayRuleFields>, undefined>>;

/** The phases that house rules add to a day. */
export const EXTRA_DAY_PHASES = {
  runoff: { seconds: 60, actions: false, isUsed: ({ tie }) => tie === 'runoff' },
  'last-words': { seconds: 30, actions: false, isUsed: ({ lastWords }) => lastWords === true },
} satisfies Record<string, PhaseRules<DayRules>>;

/** How far a day has got. */
export type DayPhase = { kind: 'day' } | { kind: 'runoff'; tied: Seat[] } | { kind: 'last-words'; speaker: Seat };

export interface CastBallot {
  by: Seat;
  vote: Seat;
}
/** News after an open vote, and a secret after a secret ballot. */
export interface BallotList {
  type: 'ballots';
  ballots: CastBallot[];
}

export type DayNews =
  | BallotList
  /** The most votes first, and equal ones in seat order. */
  | { type: 'totals'; totals: { vote: Seat; count: number }[] }
  | { type: 'runoff'; tied: Seat[] }
  | { type: 'lot'; tied: Seat[] }
  | { type: 'last-words'; speaker: Seat }
  | { type: 'no-exile'; tied: Seat[] };

type DayEvent = { to: 'all'; news: DayNews } | { to: 'nobody'; secret: BallotList };

export interface DayOutcome {
  events: DayEvent[];
  /** The day's next phase. Absent once the day is over. */
  next?: DayPhase;
  /** Who leaves now. The game announces that, since it knows what a departure reveals. */
  exile?: Seat;
}

/** The ballots that count in a vote, oldest first. */
const castIn = (queue: readonly Declaration[]): CastBallot[] =>
  ballotsIn(queue).map(({ seat, move }) => ({ by: seat, vote: Number(move.vote) }));

/** What a living seat's ballot may name. */
export const candidatesIn = (phase: DayPhase, living: Seat[]): Seat[] =>
  phase.kind === 'day' ? living : phase.kind === 'runoff' ? phase.tied : [];

export function dayTurn(rules: DayRules, phase: DayPhase, living: Seat[]): Omit<Turn, 'phase' | 'winner'> {
  if (phase.kind === 'last-words') return { awaited: [phase.speaker], speakers: [phase.speaker], notes: false };
  const turn = { awaited: living, speakers: living, notes: true };
  return rules.secretBallot ? { ...turn, secretBallot: true } : turn;
}

const inSeatOrder = (seats: Seat[]) => seats.toSorted((a, b) => a - b);

type Weights = (voter: Seat) => number;

function count(ballots: CastBallot[], weightOf: Weights, isSecret: boolean): { events: DayEvent[]; leading: Seat[] } {
  // A total of zero would show whom a ballot with no weight named.
  const votes = ballots.map(({ by, vote }) => [vote, weightOf(by)] as const).filter(([, weight]) => weight > 0);
  const list: BallotList = { type: 'ballots', ballots };
  if (!isSecret) return { events: [{ to: 'all', news: list }], leading: leaders(votes) };
  // Both lists are sorted, because the order of first mention would show whom the first voter named.
  const totals = [...totalsOf(votes)]
    .map(([vote, count]) => ({ vote, count }))
    .sort((a, b) => b.count - a.count || a.vote - b.vote);
  return {
    events: [
      { to: 'all', news: { type: 'totals', totals } },
      { to: 'nobody', secret: list },
    ],
    leading: inSeatOrder(leaders(votes)),
  };
}

/** Closes one of a day's phases. Whoever has the most weight of ballots is exiled. Only a lot rolls the dice. */
export function closeDayPhase(
  rules: DayRules,
  phase: DayPhase,
  queue: readonly Declaration[],
  dice: Dice,
  weightOf: Weights = () => 1,
): DayOutcome {
  if (phase.kind === 'last-words') return { events: [], exile: phase.speaker };
  const { events, leading } = count(castIn(queue), weightOf, rules.secretBallot === true);
  const tell = (news: DayNews) => events.push({ to: 'all', news });
  const tied = inSeatOrder(leading);

  if (tied.length > 1 && rules.tie === 'runoff' && phase.kind === 'day') {
    tell({ type: 'runoff', tied });
    return { events, next: { kind: 'runoff', tied } };
  }
  const chosen = tied.length === 1 || rules.tie === 'lot' ? draw(dice, tied) : undefined;
  if (chosen === undefined) {
    tell({ type: 'no-exile', tied: leading });
    return { events };
  }
  if (tied.length > 1) tell({ type: 'lot', tied });
  if (!rules.lastWords) return { events, exile: chosen };
  tell({ type: 'last-words', speaker: chosen });
  return { events, next: { kind: 'last-words', speaker: chosen } };
}

/** A game is a draw once this many nights and days in a row have ended with nobody leaving. */
export const QUIET_PHASES_TO_DRAW = 6;

/** The part of a game's state that says how far it has got. */
export interface Course {
  phase: ({ kind: 'night' } | DayPhase) & { number: number };
  /** Nights and days in a row that ended with nobody leaving. A run-off and last words are part of their day. */
  quiet: number;
  winner: string | null;
}

/**
 * Moves a draft of the next state on from the phase that has just been resolved in it: to `next` if the day goes on, and
 * else to the ending, or to the following day or night.
 */
export function advance<S extends Course>(
  draft: S,
  { next, hasAnyoneLeft }: { next: DayPhase | undefined; hasAnyoneLeft: boolean },
  winnerOf: (state: S) => S['winner'],
): void {
  const { kind, number } = draft.phase;
  if (next) {
    draft.phase = { ...next, number };
    return;
  }
  const isFirstNight = kind === 'night' && number === 1;
  draft.quiet = hasAnyoneLeft || isFirstNight ? 0 : draft.quiet + 1;
  draft.winner = winnerOf(draft);
  if (!draft.winner) draft.phase = kind === 'night' ? { kind: 'day', number } : { kind: 'night', number: number + 1 };
}
