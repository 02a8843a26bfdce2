import { expect, test } from 'vitest';
import { expectEven, sample } from '../../dice';
import { baddie, table } from '../table';

const SEATS = { scro: 'scrounger', x: 'classmate', y: 'classmate', z: 'classmate' };
const PAIR = { scro: 'scrounger', x: 'classmate' };

test('rummage draws another free character, who may have done nothing', () => {
  const play = (seed) => Object.values(table(SEATS, { seed, closet: ['z'] }).day('scro rummage').told.scro[0]);
  expectEven(sample(100, play), ['rummaged,x,', 'rummaged,y,']);
});

test('he finds one action that was really done, today’s included, without day or target', () => {
  const play = (seed) => {
    const game = table(PAIR, { seed });
    game.day('x guard scro');
    game.haunt('x', 'block').day('x install');
    return Object.values(game.day('x scavenge', 'scro rummage').told.scro[0]);
  };
  expectEven(sample(100, play), ['rummaged,x,guard', 'rummaged,x,scavenge']);
});

test('he draws everyone once, and then nobody', () => {
  const game = table(SEATS);
  expect([1, 2, 3].map(() => game.day('scro rummage').told.scro[0].who).sort()).toEqual(['x', 'y', 'z']);
  expect(game.until('day').offer('scro', 'rummage').unavailable).toBe('nobody-to-draw');
});

test('rummage is a visit', () => {
  const { told } = table({ scro: 'scrounger', head: 'headman' }).day('scro rummage', 'head check scro');
  expect(told.head).toEqual([{ type: 'went', place: 'visit', to: 'head' }]);
});

test('a Scrounger who never reaches the junkyard adds no part', () => {
  const game = table(SEATS);
  game.haunt('scro', 'block').day('scro scavenge', 'x scavenge');
  expect(game.board.garage).toBe(1);
});

function weights(game, ...night) {
  game.night(...night, 'scro vote lock', 'z vote lock');
  const tally = game.morning().secrets.find(({ type }) => type === 'tally');
  return (name) => tally.weights.find(({ by }) => by === game.seat(name)).weight;
}

test('the lender keeps their own vote, and the loan lasts one morning', () => {
  const game = table(SEATS, { trust: { x: 4, y: 1 } });
  const weightOf = weights(game, 'scro borrow x');
  expect([weightOf('scro'), weightOf('x')]).toEqual([7, 4]);
  game.morning('y vote scro');
  expect(game.closet).toEqual([]);
  expect(weights(game)('scro')).toBe(3);
});

test('an expelled lender still lends in full; an expelled borrower weighs nothing', () => {
  const seats = { head: 'headman', ...SEATS };
  expect(weights(table(seats), 'head expel x', 'scro borrow x')('scro')).toBe(6);
  expect(weights(table(seats), 'scro borrow x', 'head expel scro')('scro')).toBe(0);
});

test('a clone lends in full', () => {
  const game = table({ eng: 'engineer', b1: baddie(), ...SEATS });
  game.day('b1 trap x', 'eng clone');
  const weightOf = weights(game, 'scro borrow x');
  expect([weightOf('scro'), weightOf('x')]).toEqual([6, 0]);
});

test('borrowing from himself adds nothing', () => {
  expect(weights(table({ ath: 'athlete', ...SEATS }), 'ath redirect scro scro', 'scro borrow x')('scro')).toBe(3);
});
