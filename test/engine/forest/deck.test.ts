import * as v from 'valibot';
import { expect, test } from 'vitest';
import { forest } from '../../../src/engine/forest';
import { withCount } from '../../../src/engine/forest/deck';
import { diceOf, expectOdds, sample } from '../dice';

const edited = (specials) => ({ specials: { wolf: 0, fox: 0, beaver: 0, mole: 0, ...specials }, revealRoles: false });
const deckOf = (setup, players) => forest.board(forest.deal(setup, players, diceOf(players))).deck;

test.each([
  [5, 1, 0, 2],
  [7, 1, 0, 4],
  [8, 1, 1, 4],
  [9, 2, 1, 4],
  [12, 2, 1, 7],
  [20, 2, 1, 15],
])('%i players get %i wolves, the Fox, %i Beaver, a Mole and %i Hares', (players, wolf, beaver, hare) => {
  expect(forest.setupProblem(forest.defaultSetup, players)).toBeNull();
  expect(deckOf(forest.defaultSetup, players)).toEqual({ wolf, fox: 1, beaver, mole: 1, hare });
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

test.each([
  ['wolf', 3, 3],
  ['wolf', 20, 19],
  ['fox', 2, 1],
  ['mole', -1, 0],
])('asking for %s × %i gives %i, and the rest of the default deck', (role, asked, given) => {
  const { specials } = withCount(forest.defaultSetup, 7, role, asked);
  expect(specials).toEqual({ wolf: 1, fox: 1, beaver: 0, mole: 1, [role]: given });
});

test('a setup names every released role, and no unknown one', () => {
  const { beaver, ...threeRoles } = edited({ wolf: 1 }).specials;
  expect(v.is(forest.setupSchema, { specials: threeRoles, revealRoles: false })).toBe(false);
  expect(v.is(forest.setupSchema, edited({ wolf: 1, dragon: 0 }))).toBe(false);
});

test.each([0, 7])('seat %i is as likely to get any card', (seat) => {
  const roles = sample(800, (seed) => forest.view(forest.deal(forest.defaultSetup, 8, diceOf(seed)), seat).role);
  expectOdds(roles, { wolf: 1, fox: 1, beaver: 1, mole: 1, hare: 4 });
});
