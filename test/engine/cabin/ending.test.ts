import { expect, test } from 'vitest';
import { baddie, CROWD, table } from './table';

test('the death of the last graduate comes before the repaired bus', () => {
  const game = table({ x: 'classmate', b1: baddie() }, { bus: 7, garage: 1 });
  game.day('x install', 'b1 trap x');
  expect(game.board).toMatchObject({ bus: 8, end: { ending: 'no-graduates', winner: 'baddies' } });
});

test.each([
  ['x install', 'bus-repaired', 'graduates'],
  ['x scavenge', 'out-of-supplies', 'baddies'],
])('"%s" on day 10 ends with %s', (move, ending, winner) => {
  const game = table(CROWD, { bus: 7, garage: 1 });
  for (let day = 1; day < 10; day++) game.day();
  expect(game.day(move).news.at(-1)).toEqual({ type: 'ended', ending, winner });
  expect(game.turn).toMatchObject({ winner, awaited: [], speakers: [], notes: false });
  expect(game.menu('y')).toEqual({ ballot: [], actions: [] });
});

test('a graduate in the closet is alive', () => {
  const game = table({ x: 'classmate', y: 'classmate', b1: baddie() }, { closet: ['y'] });
  game.day('b1 trap x');
  expect(game.turn.winner).toBeNull();
});

test('killing both baddies does not end the game', () => {
  const game = table({ ath: 'athlete', ...CROWD });
  expect(game.day('b1 trap b2').died).toEqual(['b2']);
  expect(game.day('ath snap b1').died).toEqual(['b1']);
  expect(game.turn.winner).toBeNull();
});

test('the end shows every role and side', () => {
  const game = table({ ann: 'blonde', b1: baddie('athlete') }, { bus: 7, garage: 1 });
  game.day('ann install');
  expect(game.board.characters).toMatchObject([
    { role: 'blonde', side: 'graduates' },
    { role: 'athlete', side: 'baddies' },
  ]);
});
