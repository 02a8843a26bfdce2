import { expect, test } from 'vitest';
import { expectEven, sample } from '../../dice';
import { baddie, CROWD, table } from '../table';

const SEATS = { psy: 'psychologist', ann: baddie('blonde'), ...CROWD };

test('listen draws an inmate, and tells their role and side', () => {
  const play = (seed) => Object.values(table(SEATS, { seed, closet: ['ann', 'x'] }).day('psy listen').told.psy[0]);
  expectEven(sample(100, play), ['fact,ann,blonde,baddies', 'fact,x,classmate,graduates']);
});

test('the fact is the role, or the action of one named day', () => {
  const play = (seed) => {
    const game = table(SEATS, { seed, trust: { x: 1 } });
    game.day('x guard y');
    game.day('x scavenge', 'y follow x');
    return Object.values(game.day('psy listen').told.psy[0]);
  };
  expectEven(sample(150, play), ['fact,x,classmate,graduates', 'fact,x,1,guard,y', 'fact,x,2,scavenge,']);
});

test('nobody is drawn twice, and with nobody to draw listen is unavailable', () => {
  expect(table(SEATS).until('day').offer('psy', 'listen').unavailable).toBe('nobody-to-draw');
  const game = table(SEATS, { closet: ['x', 'y'] });
  const heard = [game.day('psy listen'), game.day('psy listen')].map(({ told }) => told.psy[0].who);
  expect(heard.sort()).toEqual(['x', 'y']);
  expect(game.day('psy listen').refused).toEqual(['psy']);
});

test('a blocked listen is spent on someone, but the menu does not say on whom', () => {
  const game = table(SEATS, { closet: ['x'] });
  game.day('psy listen', 'ann lure psy');
  expect(game.until('day').offer('psy', 'listen').doubtful).toBe(true);
  expect(game.day('psy listen')).toMatchObject({ dropped: ['psy'], told: { psy: [] } });
});

test('the scared do a random action in place of their own, never a baddie action', () => {
  const play = (seed) => {
    const game = table(SEATS, { seed });
    game.night('psy scare ann');
    const { told, died } = game.day('ann trap x');
    expect(died).toEqual([]);
    return told.ann.map((notice) => `${notice.type} ${notice.do}`);
  };
  const kinds = ['follow', 'guard', 'scavenge', 'install', 'guard-bus', 'guard-garage', 'lure'];
  expectEven(
    sample(350, play),
    kinds.map((kind) => `acted ${kind}`),
  );
});

test('a scare moves even the silent, spends nothing and lasts one day', () => {
  const game = table(SEATS, { lost: { x: ['follow', 'guard', 'install', 'guard-bus', 'guard-garage'] } });
  game.night('psy scare x');
  expect(game.day().told.x).toEqual([{ type: 'acted', do: 'scavenge', on: null }]);
  expect(game.day('x scavenge').told.x).toEqual([]);
  expect(game.board.garage).toBe(2);
});

test('under rules 1 a trap that a scare replaced is not spent', () => {
  const game = table(SEATS, { version: 1 });
  game.night('psy scare b1');
  game.day('b1 trap x');
  expect(game.day('b2 trap x').died).toEqual(['x']);
});
