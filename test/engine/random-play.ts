import { draw, enqueue, refusalOf, shuffle } from '../../src/engine/core';
import { diceOf } from './dice';

const FIELDS = ['on', 'to', 'delta', 'timer'];

/** What an offer allows for a field, given the fields before it. */
const valuesFor = (offer, field, move) => offer[field].filter((value) => !offer.distinct || value !== move.on);

export function randomMove(offer, dice) {
  const move = { do: offer.do };
  for (const field of FIELDS) if (offer[field]) move[field] = draw(dice, valuesFor(offer, field, move));
  return offer.prefer ? { ...move, prefer: shuffle(dice, offer.prefer).slice(0, 2) } : move;
}

/** Every move on a menu, preferences aside. */
export function everyMove(menu) {
  const actions = menu.actions
    .filter((offer) => !offer.unavailable)
    .flatMap((offer) =>
      FIELDS.filter((field) => offer[field]).reduce(
        (moves, field) => {
          if (offer[field].length === 0) throw new Error(`${offer.do} is offered with no value for ${field}`);
          return moves.flatMap((move) => valuesFor(offer, field, move).map((value) => ({ ...move, [field]: value })));
        },
        [{ do: offer.do }],
      ),
    );
  return [...menu.ballot.map((vote) => ({ vote })), ...actions];
}

/** A phase's declarations, from seats that play at random and now and then stay silent. */
export function randomQueue(game, state, dice) {
  let queue = [];
  for (const seat of shuffle(dice, game.turn(state).awaited)) {
    const menu = game.menu(state, seat);
    const open = menu.actions.filter((offer) => !offer.unavailable);
    const moves = [
      menu.ballot.length > 0 && { vote: draw(dice, menu.ballot) },
      open.length > 0 && randomMove(draw(dice, open), dice),
    ];
    for (const move of moves) {
      if (move && dice.roll(6) > 0 && !refusalOf(game, state, queue, { seat, move })) {
        queue = enqueue(queue, { seat, move });
      }
    }
  }
  return queue;
}

const MAX_PHASES = 300;

/** A whole game: for each phase, the state before it, its queue, its dice's seed, its events and the state after. */
export function randomGame(game, setup, players, seed) {
  const choices = diceOf(`${seed} players`);
  const phases = [];
  let state = game.deal(setup, players, diceOf(`${seed} deal`));
  while (!game.turn(state).winner) {
    if (phases.length === MAX_PHASES) throw new Error('The game does not end');
    const queue = randomQueue(game, state, choices);
    const diceSeed = `${seed} ${phases.length}`;
    const { state: after, events } = game.resolve(state, queue, diceOf(diceSeed));
    phases.push({ state, queue, diceSeed, events, after });
    state = after;
  }
  return phases;
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));
