import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

test('the day’s trust changes are summed, then bounded', () => {
  const game = table(CROWD, { trust: { x: 5, y: 1 } });
  game.day('x follow y', 'z follow x', 'b1 follow y', 'y follow z');
  expect(game.trust).toEqual({ x: 5, y: 0, z: 3, b1: 4, b2: 3 });
});

test('following someone already dead does nothing, even if they had left', () => {
  const game = table({ ann: 'blonde', ath: 'athlete', ...CROWD });
  game.day('ann lure y', 'ath snap ann', 'x follow ann');
  expect(game.trust).toMatchObject({ x: 3, ann: 3 });
});

test('whoever is foiled by a guard, or finds nothing to do, has still left', () => {
  const game = table(CROWD);
  game.day('x guard-garage', 'b1 steal', 'y follow b1', 'z install', 'b2 follow z');
  expect(game.trust).toEqual({ x: 3, y: 4, z: 2, b1: 2, b2: 4 });
  expect(game.board).toMatchObject({ bus: 3, garage: 0 });
});

test('a guard stops a trap for that day only, and nothing else', () => {
  const game = table(CROWD);
  expect(game.day('y guard x', 'b1 trap x', 'b2 poison x').died).toEqual([]);
  expect(game.day('z guard y', 'x guard z').died).toEqual(['x']);
  expect(game.day('b1 trap y').died).toEqual(['y']);
});

test('a guard who is lured or snapped takes no post', () => {
  const game = table({ ann: 'blonde', ath: 'athlete', ...CROWD });
  const { died } = game.day('y guard x', 'ann lure y', 'b1 trap x', 'z guard-bus', 'ath snap z', 'b2 sabotage');
  expect([died, game.board.bus]).toEqual([['x', 'z'], 2]);
});

test('a bus guard does not mind the garage', () => {
  const game = table(CROWD, { garage: 2 });
  game.day('x guard-bus', 'b1 steal');
  expect(game.board.garage).toBe(1);
});

test('parts are stolen before they are installed', () => {
  const game = table(CROWD, { garage: 1 });
  game.day('x install', 'b1 steal');
  expect(game.board).toMatchObject({ bus: 3, garage: 0 });
});
