import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { ann: 'blonde', head: 'headman', ...CROWD };

test('the lured have left the house, and visit nobody', () => {
  const game = table({ pho: 'photographer', ...SEATS });
  const { told } = game.day('ann lure x', 'x guard y', 'z follow x', 'pho watch-room y');
  expect(told).toMatchObject({ x: [{ type: 'blocked' }], pho: [{ visitors: [] }] });
  expect(game.trust).toMatchObject({ x: 2, z: 4 });
});

test('someone idle is taken to the forest, and told nothing', () => {
  const { told } = table(SEATS).day('ann lure x', 'head check x');
  expect(told).toMatchObject({ x: [], head: [{ place: 'forest' }] });
});

test('someone the poltergeist blocked is taken to the forest, and told once', () => {
  const { told } = table(SEATS).haunt('x', 'block').day('x scavenge', 'ann lure x', 'head check x');
  expect(told).toMatchObject({ x: [{ type: 'blocked' }], head: [{ place: 'forest' }] });
});

test('a poisoner is taken to the forest after the poison is given', () => {
  const game = table(SEATS);
  expect(game.day('b1 poison x', 'ann lure b1', 'head check b1').told).toMatchObject({
    b1: [],
    head: [{ place: 'forest' }],
  });
  expect(game.day().died).toEqual(['x']);
});

test('the forest is no shelter from a trap', () => {
  expect(table(SEATS).day('ann lure x', 'b1 trap x').died).toEqual(['x']);
});

test('a Blonde whom the poltergeist blocked lures nobody', () => {
  const game = table(SEATS);
  game.haunt('ann', 'block').day('ann lure x', 'x scavenge');
  expect(game.board.garage).toBe(1);
});
