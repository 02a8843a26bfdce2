import { expect, test } from 'vitest';
import { cabin, SPECIAL_ROLES } from '../../../src/engine/cabin';
import { diceOf, expectEven, expectOdds, sample } from '../dice';
import { CROWD, table } from './table';

function dealt(players, seed, rules = {}) {
  const state = cabin.deal({ ...cabin.defaultSetup, ...rules }, players, diceOf(seed));
  return Array.from({ length: players }, (_, seat) => ({ seat, ...cabin.view(state, seat) }));
}
const special = (hands) => hands.map(({ role }) => role).filter((role) => role !== 'classmate');
const baddiesIn = (hands) => hands.filter(({ side }) => side === 'baddies');
const SIZES = [8, 9, 10, 11, 12, 13, 14, 15, 16];

test('the game opens on night 1 with three parts, trust 3, and an empty garage and closet', () => {
  const state = cabin.deal(cabin.defaultSetup, 11, diceOf(1));
  const board = cabin.board(state);
  expect(board).toMatchObject({ day: 1, bus: 3, garage: 0, closet: [], question: null, end: null });
  expect(board.characters.map(({ trust }) => trust).sort()).toEqual([...Array(10).fill(3), 5]);
  expect(cabin.turn(state).phase).toEqual({ kind: 'night', number: 1 });
});

test.each(SIZES)('%i players get different roles, then classmates, and two are also baddies', (players) => {
  const hands = dealt(players, players);
  expect(special(hands)).toHaveLength(Math.min(players, 11));
  expect(new Set(special(hands)).size).toBe(Math.min(players, 11));
  expect(baddiesIn(hands)).toHaveLength(2);
});

test.each(SIZES)('plain baddies among %i players are classmates', (players) => {
  const hands = dealt(players, players, { baddies: 'plain' });
  expect(baddiesIn(hands).map(({ role }) => role)).toEqual(['classmate', 'classmate']);
  expect(new Set(special(hands)).size).toBe(Math.min(players - 2, 11));
});

test('any seat is as likely to get any role, and any seat or role to be a baddie', () => {
  expectEven(
    sample(550, (seed) => dealt(8, seed)[0].role),
    SPECIAL_ROLES,
  );
  expectOdds(
    sample(400, (seed) => dealt(8, seed)[0].side),
    { baddies: 2, graduates: 6 },
  );
  const headman = (seed) => dealt(16, seed).find(({ role }) => role === 'headman');
  expectOdds(
    sample(600, (seed) => headman(seed).side),
    { baddies: 2, graduates: 14 },
  );
});

test('only the baddies know the baddies and the charges', () => {
  const game = table(CROWD);
  expect(game.view('b1')).toMatchObject({ baddies: [3, 4], charges: { 'mass-trap': 1, poison: 2 } });
  expect(game.view('x')).toMatchObject({ baddies: [], charges: null });
});

test('a classmate has the common actions only', () => {
  const game = table(CROWD);
  expect(game.menu('x').actions).toEqual([]);
  const actions = game.until('day').menu('x').actions;
  expect(actions.map((offer) => offer.do)).toEqual([
    'follow',
    'guard',
    'scavenge',
    'install',
    'guard-bus',
    'guard-garage',
  ]);
});
