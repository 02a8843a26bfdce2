import { ballotsIn, draw, leaders, mapped, type Choice, type Declaration, type Seat } from '../core';
import { lockUp, release } from './effects/closet';
import { QUESTIONS } from './names';
import { announce, record, type Scene } from './scene';
import { characterAt, free, inmates, isReal, type Character, type State } from './state';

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

/** The choices that lead. Ballots of clones and of the expelled weigh nothing. */
function tally(scene: Scene, ballots: Cast[], weightOf: (voter: Character) => number): Choice[] {
  const weights = mapped(ballots, ({ by, vote }) => {
    const voter = characterAt(scene.state, by);
    return { by, vote, weight: isReal(voter) && !scene.state.today.expelled.includes(by) ? weightOf(voter) : 0 };
  });
  const ahead = leaders(mapped(weights, ({ vote, weight }) => [vote, weight] as const));
  record(scene, { type: 'tally', weights, leaders: ahead });
  return ahead;
}

/** One vote each; a tie, 0–0 too, is drawn. */
export function holdFirstVote(scene: Scene, queue: readonly Declaration[]): void {
  const ahead = tally(scene, openBallots(scene, 'first', queue), () => 1);
  const tied = QUESTIONS.filter((question) => ahead.length === 0 || ahead.includes(question));
  const question = draw(scene.dice, tied) ?? 'release';
  scene.state.today.question = question;
  announce(scene, { type: 'question', question });
}

function trustBehind(state: State, voter: Character): number {
  const loan = state.today.loans.find(({ borrower }) => borrower === voter.seat);
  return voter.trust + (loan ? characterAt(state, loan.lender).trust : 0);
}

/** A vote weighs the voter's trust; a tie for first changes nothing. */
export function holdSecondVote(scene: Scene, queue: readonly Declaration[]): void {
  const { state } = scene;
  const { question } = state.today;
  if (!question) throw new Error('The second vote needs the outcome of the first');
  if (nominees(state).length === 0) return announce(scene, { type: 'verdict', question, who: null });

  const cast = openBallots(scene, 'second', queue);
  const silent = question === 'lock' ? free(state).filter(({ seat }) => !cast.some(({ by }) => by === seat)) : [];
  const ballots = [...cast, ...silent.map(({ seat }) => ({ by: seat, vote: seat }))];
  const ahead = tally(scene, ballots, (voter) => trustBehind(state, voter));
  const named = ahead.length === 1 ? nominees(state).find(({ seat }) => seat === ahead[0]) : undefined;

  announce(scene, { type: 'verdict', question, who: named?.seat ?? null });
  if (named) (question === 'lock' ? lockUp : release)(scene, named, 'vote');
}
