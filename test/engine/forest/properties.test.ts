import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffle } from '../../../src/engine/core';
import { forest } from '../../../src/engine/forest';
import { diceOf } from '../dice';
import { forGames, testTheContract } from '../properties';
import { viaJson } from '../random-play';

const bit = fc.integer({ min: 0, max: 1 });
const specials = fc.record({ wolf: fc.integer({ min: 1, max: 2 }), fox: bit, beaver: bit, mole: bit });
const setups = fc.record({
  specials: fc.option(specials, { freq: 2 }),
  revealRoles: fc.boolean(),
  parity: fc.boolean(),
  secretBallot: fc.boolean(),
  tie: fc.constantFrom('nobody', 'runoff'),
  lastWords: fc.boolean(),
});

testTheContract(forest, setups);

test('every game ends, and a winning team is all that is left, or with parity the predators are half', () => {
  const winners = new Set();
  forGames(forest, setups, 200, (phases, { seats, setup }) => {
    const { after } = phases.at(-1);
    const { winner } = forest.turn(after);
    const left = seats.filter((seat) => !forest.board(after).animals[seat].gone);
    winners.add(winner);
    const own = left.filter((seat) => forest.view(after, seat).team === winner);
    const share = setup.parity && winner === 'predators' ? 0.5 : 1;
    if (winner !== 'draw') expect(own.length).toBeGreaterThanOrEqual(share * left.length);
  });
  expect([...winners].sort()).toEqual(['draw', 'herbivores', 'predators']);
});

/** The same table, with the cards that this seat has not seen dealt again and everyone else's thefts changed. */
function redealt(original, seat, dice) {
  const state = viaJson(original);
  const { pack } = forest.view(original, seat);
  const others = state.animals.filter((animal) => animal.seat !== seat);
  const hidden = others.filter(
    ({ seat, gone }) => !pack.includes(seat) && !(gone === 'exiled' || (gone && state.revealRoles)),
  );
  const roles = shuffle(
    dice,
    hidden.map(({ role }) => role),
  );
  hidden.forEach((animal, i) => (animal.role = roles[i]));
  for (const animal of others) animal.thefts = dice.roll(2);
  return state;
}

function searchForLeaks(game) {
  const screen = (state, seat) =>
    JSON.stringify([game.turn(state), game.board(state), game.view(state, seat), game.menu(state, seat)]);
  let leaks = 0;
  forGames(game, setups, 15, (phases, { seats, seed }) => {
    const dice = diceOf(seed);
    for (const { state } of phases) {
      leaks += seats.filter((seat) => screen(state, seat) !== screen(redealt(state, seat, dice), seat)).length;
    }
  });
  return leaks;
}

test('no view, menu, board or turn changes with a secret that the seat was not told', () => {
  expect(searchForLeaks(forest)).toBe(0);
});

test('that search finds a planted leak: a turn that names those who act tonight', () => {
  const turn = (state) => ({
    ...forest.turn(state),
    speakers: state.animals.filter(({ role }) => role !== 'hare').map(({ seat }) => seat),
  });
  expect(searchForLeaks({ ...forest, turn })).toBeGreaterThan(0);
});
