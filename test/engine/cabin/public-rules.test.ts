import { expect, test } from 'vitest';
import { cabin, isStillOnOffer, nextToLeave, silenceIn } from '../../../src/engine/cabin';
import { CROWD, table } from './table';

test('the next to leave are the most trusted inmates of a full closet', () => {
  const next = (options) => nextToLeave(table(CROWD, options).board);
  expect(next({ closet: ['x'] })).toEqual([]);
  expect(next({ closet: ['x', 'y'], trust: { x: 1 } })).toEqual([1]);
  expect(next({ closet: ['x', 'y'] })).toEqual([0, 1]);
});

test('silence is a vote against oneself only after "lock", and by day follows the house rule', () => {
  const setup = cabin.defaultSetup;
  expect(silenceIn('night', { question: null }, setup)).toBe('abstain');
  expect(silenceIn('morning', { question: 'release' }, setup)).toBe('abstain');
  expect(silenceIn('morning', { question: 'lock' }, setup)).toBe('selfVote');
  expect(silenceIn('day', { question: 'lock' }, setup)).toBe('random');
  expect(silenceIn('day', { question: 'lock' }, { ...setup, autoAction: false })).toBe('home');
});

test.each([
  ['done', 'scavenge', [], false],
  ['not declared', 'install', [], true],
  ['blocked', 'scavenge', ['block'], false],
  ['changed to another', 'scavenge', ['action', 'install'], true],
  ['given in place of another', 'install', ['action', 'scavenge'], true],
])('a player can tell whether an action that was %s will be on the next menu', (_, declared, haunting, isOffered) => {
  const game = table(CROWD, { autoAction: true }).until('day');
  const menu = game.menu('x');
  if (haunting.length > 0) game.haunt('x', ...haunting);
  const told = game.day(`x ${declared}`).told.x;
  expect(isStillOnOffer('scavenge', game.state.setup, menu, { do: declared }, told)).toBe(isOffered);
  expect(!game.until('day').offer('x', 'scavenge').unavailable).toBe(isOffered);
});
