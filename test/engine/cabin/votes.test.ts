import { expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { CROWD, table } from './table';

const question = (seed, ...moves) => {
  const game = table({ head: 'headman', ...CROWD }, { seed });
  game.night(...moves);
  return game.board.question;
};

test('the first vote is one vote each, and abstentions are ignored', () => {
  expect(sample(20, (seed) => question(seed, 'head vote release', 'x vote lock', 'y vote lock'))).toEqual({ lock: 20 });
});

test('a tied first vote is drawn, and so is 0–0', () => {
  expectEven(
    sample(200, (seed) => question(seed, 'x vote lock', 'y vote release')),
    ['lock', 'release'],
  );
  expectEven(
    sample(200, (seed) => question(seed, 'head expel x', 'x vote lock')),
    ['lock', 'release'],
  );
});

test('the first vote is counted before the lock-ups at trust 0', () => {
  const play = (seed) => {
    const game = table({ ann: 'blonde', ...CROWD }, { seed, trust: { x: 1 } });
    game.night('ann seduce x', 'x vote lock');
    return [game.board.question, game.closet];
  };
  expect(sample(20, play)).toEqual({ 'lock,x': 20 });
});

test('a ballot of the second vote weighs the trust that the night left', () => {
  const game = table({ ann: 'blonde', x: 'classmate', y: 'classmate' }, { trust: { ann: 1 } });
  game.night('ann seduce x', 'x vote lock');
  game.morning('x vote y', 'y vote x');
  expect(game.closet).toEqual(['x']);
});

test('after lock any free character can be named, and silence is a vote for oneself', () => {
  const game = table(CROWD, { closet: ['z'] });
  game.night('x vote lock');
  expect(game.menu('x').ballot).toEqual([0, 1, 3, 4]);
  game.morning('x vote y');
  expect(game.closet).toEqual(['y', 'z']);
});

test('after release only inmates can be named, and with no weight cast nobody leaves', () => {
  const game = table({ head: 'headman', ...CROWD }, { closet: ['z'] });
  game.night('head expel x');
  expect(game.morning('y vote x', 'x vote z').refused).toEqual(['y']);
  expect(game.closet).toEqual(['z']);
});

test('a tied release frees nobody', () => {
  const game = table(CROWD, { closet: ['y', 'z'] });
  game.morning('x vote y', 'b1 vote z');
  expect(game.closet).toEqual(['y', 'z']);
});

test('release with an empty closet means no vote', () => {
  const game = table(CROWD).until('morning');
  expect(game.menu('x').ballot).toEqual([]);
  expect(game.morning().news).toEqual([{ type: 'verdict', question: 'release', who: null }]);
});

test('someone locked up during a night of release can be voted out that morning', () => {
  const game = table({ ann: 'blonde', ...CROWD }, { trust: { x: 1 } });
  game.night('ann seduce x');
  expect(game.closet).toEqual(['x']);
  game.morning('y vote x');
  expect([game.closet, game.trust.x]).toEqual([[], 1]);
});
