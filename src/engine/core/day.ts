/**
 * A day that ends in an exile, for any game that has one: a vote, and under house rules a run-off and last words.
 * How the day goes depends only on the ballots, never on a role, so its phases give no role away.
 */
import * as v from 'valibot';
import type { PhaseRules, Turn } from './game';
import { ballotsIn, type Declaration, type Seat } from './move';
import { leaders, totalsOf } from './tally';

export const TIES = ['nobody', 'runoff'] as const;

/** The day's house rules, as fields of a setup's schema. One that is left out is off. */
export const DAY_RULE_FIELDS = {
  secretBallot: v.optional(v.boolean()),
  tie: v.optional(v.picklist(TIES)),
  lastWords: v.optional(v.boolean()),
};
export type DayRules = v.InferOutput<v.ObjectSchema<typeof DAY_RULE_FIELDS, undefined>>;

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

function count(ballots: CastBallot[], isSecret: boolean): { events: DayEvent[]; leading: Seat[] } {
  const votes = ballots.map(({ vote }) => [vote, 1] as const);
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

/** Closes one of a day's phases. Whoever has the most votes is exiled; a tie that is not run off exiles nobody. */
export function closeDayPhase(rules: DayRules, phase: DayPhase, queue: readonly Declaration[]): DayOutcome {
  if (phase.kind === 'last-words') return { events: [], exile: phase.speaker };
  const { events, leading } = count(castIn(queue), rules.secretBallot === true);
  const telling = (news: DayNews): DayEvent[] => [...events, { to: 'all', news }];

  const [first] = leading;
  if (first !== undefined && leading.length === 1) {
    if (!rules.lastWords) return { events, exile: first };
    return { events: telling({ type: 'last-words', speaker: first }), next: { kind: 'last-words', speaker: first } };
  }
  if (leading.length > 1 && rules.tie === 'runoff' && phase.kind === 'day') {
    const tied = inSeatOrder(leading);
    return { events: telling({ type: 'runoff', tied }), next: { kind: 'runoff', tied } };
  }
  return { events: telling({ type: 'no-exile', tied: leading }) };
}
