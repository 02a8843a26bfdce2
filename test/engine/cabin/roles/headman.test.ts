import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { head: 'headman', ann: 'blonde', eng: 'engineer', ath: 'athlete', ...CROWD };

test.each([
  ['x scavenge', 'junkyard', null],
  ['x install', 'garage', null],
  ['b1 steal', 'garage', null],
  ['b1 sabotage', 'bus', null],
  ['eng clone', 'outside', null],
  ['x guard y', 'visit', 'y'],
  ['ann lure y', 'visit', 'y'],
  ['b1 poison y', 'home', null],
  ['b1 mass-trap y 1', 'home', null],
])('after "%s" he is told %s', (move, place, to) => {
  const [name] = move.split(' ');
  expect(table(SEATS).day(`head check ${name}`, move).told.head).toEqual([{ type: 'went', place, to }]);
});

test('someone snapped before they set out stayed home', () => {
  expect(table(SEATS).day('head check x', 'x scavenge', 'ath snap x').told.head).toMatchObject([{ place: 'home' }]);
});

test('he is told what he found even if a trap then kills him', () => {
  expect(table(SEATS).day('head check x', 'b1 trap head')).toMatchObject({
    died: ['head'],
    told: { head: [{ type: 'went' }] },
  });
});

test('expel cancels the self-vote too, and lasts one day', () => {
  const game = table({ head: 'headman', x: 'classmate', y: 'classmate' }, { trust: { head: 1, x: 4 } });
  game.night('head expel x', 'y vote lock');
  game.morning();
  expect(game.closet).toEqual(['y']);
  game.day();
  game.night('x vote lock');
  game.morning();
  expect(game.closet).toEqual(['x', 'y']);
});
