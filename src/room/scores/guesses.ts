/** Judges predictions, once the game is over. */
import type { Event, Game, Seat, Shapes } from '../../engine/core';
import type { Played } from '../../engine/core/scoring';
import type { Guess, Prediction } from '../wire/scores';

/** A finished game, with nothing hidden. `played` has one step for each phase. */
export interface History {
  game: Game;
  setup: unknown;
  played: Played<unknown, Event<Shapes>>[];
  end: unknown;
}

/** A seat's last prediction in one phase. */
export interface Predicted {
  seat: Seat;
  phase: number;
  prediction: Prediction;
}

type Unjudged = Pick<Guess, 'on' | 'answer'>;

const guessesIn = ({ winner, roles }: Prediction): Unjudged[] => [
  ...(winner === null ? [] : [{ on: null, answer: winner }]),
  ...roles.map(({ seat, role }) => ({ on: seat, answer: role })),
];

/** The phase since which a guess has stood. Changing the rest of a prediction doesn't make it a later guess. */
function phaseOf({ on, answer }: Unjudged, own: readonly Predicted[]): number {
  const holdsIt = ({ prediction }: Predicted) =>
    guessesIn(prediction).some((it) => it.on === on && it.answer === answer);
  return own[own.findLastIndex((one) => !holdsIt(one)) + 1]?.phase ?? 0;
}

function outcomeOf({ game, setup, played, end }: History, by: Seat, { on, answer }: Unjudged, phase: number) {
  const { scoring } = game;
  const state = played[phase]?.before;
  const truth = on === null ? [game.turn(end).winner] : scoring.fates(game.board(end))[on]?.roles;
  if (!truth?.includes(answer)) return 'wrong';
  if (on !== null) {
    const { seats, roles } = scoring.choices(game.board(state), setup);
    const isOnOffer = on !== by && seats.includes(on) && roles.includes(answer);
    if (!isOnOffer || scoring.toldOf(by, played.slice(0, phase), state).includes(on)) return 'known';
  }
  return game.turn(state).phase.number < game.turn(played.at(-1)?.before).phase.number ? 'early' : 'right';
}

/** The parts of each seat's last prediction, in seat order. `predicted` has the earliest first. */
export function judgeGuesses(history: History, predicted: readonly Predicted[]): Guess[] {
  const seats = [...new Set(predicted.map(({ seat }) => seat))].sort((a, b) => a - b);
  return seats.flatMap((by) => {
    const own = predicted.filter(({ seat }) => seat === by);
    return own
      .slice(-1)
      .flatMap(({ prediction }) => guessesIn(prediction))
      .map((guess): Guess => ({ by, ...guess, outcome: outcomeOf(history, by, guess, phaseOf(guess, own)) }));
  });
}
