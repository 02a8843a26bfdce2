import * as v from 'valibot';
import { expect, test } from 'vitest';
import { forest } from '../../../src/engine/forest';
import { diceOf, expectOdds, sample } from '../dice';

const edited = (specials) => ({ specials: { wolf: 0, fox: 0, beaver: 0, mole: 0, ...specials }, revealRoles: false });
const deckOf = (setup, players) => forest.board(forest.deal(setup, players, diceOf(players))).deck;

test.each([
  [5, 1, 0, 3],
  [6, 1, 0, 4],
  [7, 1, 1, 3],
  [8, 2, 1, 3],
  [9, 2, 1, 4],
  [10, 2, 1, 5],
  [11, 2, 1, 6],
  [12, 3, 1, 6],
  [13, 3, 1, 7],
  [14, 3, 1, 8],
  [15, 3, 1, 9],
  [16, 4, 1, 9],
  [17, 4, 1, 10],
  [18, 4, 1, 11],
  [19, 4, 1, 12],
  [20, 5, 1, 12],
])('%i players get %i wolves, %i Fox and Beaver, a Mole and %i Hares', (players, wolf, pair, hare) => {
  expect(forest.setupProblem(forest.defaultSetup, players)).toBeNull();
  expect(deckOf(forest.defaultSetup, players)).toEqual({ wolf, fox: pair, beaver: pair, mole: 1, hare });
});

test('an edited deck is dealt as it is, and Hares fill the rest', () => {
  expect(deckOf(edited({ fox: 1, beaver: 1 }), 5)).toEqual({ wolf: 0, fox: 1, beaver: 1, mole: 0, hare: 3 });
});

test.each([
  [{ wolf: 4, fox: 1, mole: 1 }, 'too-many-cards'],
  [{ mole: 1, beaver: 1 }, 'no-predator'],
  [{ wolf: 4, fox: 1 }, 'no-herbivore'],
  [{ wolf: 4, mole: 1 }, null],
  [{ fox: 1 }, null],
])('the deck %j for five has the problem %s', (specials, problem) => {
  expect(forest.setupProblem(edited(specials), 5)).toBe(problem);
});

test.each(['fox', 'beaver', 'mole'])('there is at most one %s', (role) => {
  expect([1, 2].map((count) => v.is(forest.setupSchema, edited({ [role]: count })))).toEqual([true, false]);
});

test.each([0, 7])('seat %i is as likely to get any card', (seat) => {
  const roles = sample(800, (seed) => forest.view(forest.deal(forest.defaultSetup, 8, diceOf(seed)), seat).role);
  expectOdds(roles, { wolf: 2, fox: 1, beaver: 1, mole: 1, hare: 3 });
});
