import { expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { baddie, CROWD, table } from './table';

const lockUp = (game, name) => {
  game.night('z vote lock');
  return game.morning(`z vote ${name}`, `b1 vote ${name}`, `b2 vote ${name}`);
};

test('between inmates of equal trust, who leaves is drawn', () => {
  const play = (seed) => {
    const game = table(CROWD, { seed, closet: ['x', 'y'] });
    lockUp(game, 'b1');
    return game.closet;
  };
  expectEven(sample(200, play), ['x,b1', 'y,b1']);
});

test('trust 0 is checked once, so a joke later that night saves you', () => {
  const game = table({ ann: 'blonde', act: 'actress', ...CROWD }, { trust: { x: 1 } });
  game.night('ann seduce x', 'act joke x');
  expect(game.closet).toEqual([]);
});

test('lock-ups go in seat order, and whoever is pushed out at trust 0 gets 1', () => {
  const game = table(CROWD, { closet: ['b1', 'b2'], trust: { x: 0, y: 0, z: 0 } });
  const { told } = game.night();
  expect(game.closet).toHaveLength(2);
  expect(game.closet).toContain('z');
  expect([game.trust.x, game.trust.y].sort()).toEqual([0, 1]);
  expect([told.x, told.y, told.z]).toMatchObject(Array(3).fill([{ type: 'lost' }]));
});

test('trust 0 by day locks up at the end of that day', () => {
  const game = table(CROWD, { trust: { x: 1 } });
  game.day('x scavenge', 'y follow x');
  expect([game.closet, game.board.garage]).toEqual([['x'], 1]);
});

const COMMON = ['follow', 'guard', 'scavenge', 'install', 'guard-bus', 'guard-garage'];
const lossOf = (hand, lost) => (seed) =>
  lockUp(table({ ann: hand, ...CROWD }, { seed, lost: { ann: lost } }), 'ann').told.ann[0].action;

test('the lost action is an even draw from common and role actions, day or night, never a baddie action', () => {
  const own = ['watch-room', 'watch-bus', 'watch-garage', 'photos'];
  expectEven(sample(500, lossOf(baddie('photographer'), [])), [...COMMON, ...own]);
});

test('nothing is lost twice, and the Actress can lose her gift for copying', () => {
  expectEven(sample(100, lossOf('actress', COMMON)), ['imitate', 'joke']);
});

test('whoever has nothing left to lose is told nothing', () => {
  const game = table(CROWD, { lost: { x: COMMON } });
  expect(lockUp(game, 'x').told.x).toEqual([]);
  expect(game.closet).toEqual(['x']);
});

test('the loss is for good, and only its owner is told', () => {
  const game = table(CROWD, { lost: { x: COMMON.slice(1) } });
  expect(lockUp(game, 'x').told).toEqual({ x: [{ type: 'lost', action: 'follow' }], y: [], z: [], b1: [], b2: [] });
  game.day();
  game.morning('y vote x');
  expect(game.offer('x', 'follow').unavailable).toBe('lost');
  expect(game.view('x').lost).toContain('follow');
  expect(game.day('x follow y').refused).toEqual(['x']);
});
