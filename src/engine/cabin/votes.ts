import { ballotsIn, draw, leaders, type Choice, type Declaration, type Seat } from '../core';
import { lockUp, release } from './closet';
import { mapped } from './lists';
import { QUESTIONS } from './names';
import { silenceInVote } from './public-rules';
import { announce, record, type Scene } from './scene';
import { characterAt, free, inmates, type Character, type State } from './state';
import type { WeighedBallot } from './types';

interface Cast {
  by: Seat;
  vote: Choice;
}

/** Whom the second vote may name. If there is nobody, there is no vote. */
export const nominees = (state: State) => (state.today.question === 'lock' ? free(state) : inmates(state));

function openBallots(scene: Scene, vote: 'first' | 'second', queue: readonly Declaration[]): Cast[] {
  const ballots: Cast[] = [];
  for (const { seat, move } of ballotsIn(queue)) if (move.vote !== null) ballots.push({ by: seat, vote: move.vote });
  const { today } = scene.state;
  today.voters = [...today.voters, mapped(ballots, ({ by }) => by)];
  announce(scene, { type: 'ballots', vote, ballots });
  return ballots;
}

/** Why this character's ballots weigh nothing today, if they don't. */
function whyWeightless({ today }: State, { seat, cloner }: Character): WeighedBallot['altered'] {
  if (cloner !== null) return { cause: 'clone', by: cloner };
  const expulsion = today.expelled.find(({ who }) => who === seat);
  return expulsion ? { cause: 'expel', by: expulsion.by } : null;
}

function weighEqually(state: State, ballot: Cast): WeighedBallot {
  const altered = whyWeightless(state, characterAt(state, ballot.by));
  return { by: ballot.by, vote: ballot.vote, weight: altered ? 0 : 1, wasCast: true, altered };
}

function weighByTrust(state: State, { by, vote }: Cast, wasCast: boolean): WeighedBallot {
  const voter = characterAt(state, by);
  const altered = whyWeightless(state, voter);
  if (altered) return { by, vote, weight: 0, wasCast, altered };
  const loan = state.today.loans.find(({ borrower }) => borrower === by);
  if (!loan) return { by, vote, weight: voter.trust, wasCast, altered: null };
  const weight = voter.trust + characterAt(state, loan.lender).trust;
  return { by, vote, weight, wasCast, altered: { cause: 'borrow', by: loan.lender } };
}

/** The choices that lead. */
function tally(scene: Scene, weights: WeighedBallot[]): Choice[] {
  const ahead = leaders(mapped(weights, ({ vote, weight }) => [vote, weight] as const));
  record(scene, { type: 'tally', weights, leaders: ahead });
  return ahead;
}

/** One vote each; a tie, 0–0 too, is drawn. */
export function holdFirstVote(scene: Scene, queue: readonly Declaration[]): void {
  const weights = mapped(openBallots(scene, 'first', queue), (ballot) => weighEqually(scene.state, ballot));
  const ahead = tally(scene, weights);
  const tied = QUESTIONS.filter((question) => ahead.length === 0 || ahead.includes(question));
  if (tied.length > 1) record(scene, { type: 'tie-drawn' });
  const question = draw(scene.dice, tied) ?? 'release';
  scene.state.today.question = question;
  announce(scene, { type: 'question', question });
}

/** A vote weighs the voter's trust; a tie for first changes nothing. */
export function holdSecondVote(scene: Scene, queue: readonly Declaration[]): void {
  const { state } = scene;
  const { question } = state.today;
  if (!question) throw new Error('The second vote needs the outcome of the first');
  if (nominees(state).length === 0) return announce(scene, { type: 'verdict', question, who: null });

  const cast = openBallots(scene, 'second', queue);
  const weights = mapped(cast, (ballot) => weighByTrust(state, ballot, true));
  if (silenceInVote(question, state.season) === 'selfVote') {
    const silent = free(state).filter(({ seat }) => !cast.some(({ by }) => by === seat));
    for (const { seat } of silent) weights.push(weighByTrust(state, { by: seat, vote: seat }, false));
  }
  const ahead = tally(scene, weights);
  // In a vote on whom to release, someone free can lead by their own silence. Then nobody leaves.
  const named = ahead.length === 1 ? nominees(state).find(({ seat }) => seat === ahead[0]) : undefined;

  announce(scene, { type: 'verdict', question, who: named?.seat ?? null });
  if (named) (question === 'lock' ? lockUp : release)(scene, named, 'vote');
}
