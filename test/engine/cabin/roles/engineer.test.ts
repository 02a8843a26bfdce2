import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { eng: 'engineer', ann: 'blonde', ...CROWD };

test('he installs no more than the garage holds', () => {
  const game = table(SEATS, { garage: 1 });
  game.day('eng install');
  expect(game.board).toMatchObject({ bus: 4, garage: 0 });
});

test('no trap kills the owner of a fortified room, and nobody is told', () => {
  const game = table(SEATS);
  game.night('eng fortify x');
  expect(game.day('b1 trap x', 'x scavenge')).toMatchObject({ died: [], told: { b1: [], b2: [], x: [], eng: [] } });
});

test('someone who was lured on the way to a fortified room is not its visitor', () => {
  const game = table(SEATS);
  game.night('eng fortify x');
  expect(game.day('y guard x', 'ann lure y', 'b1 trap y').died).toEqual(['y']);
});

test('a mass trap can be set on a visitor of a fortified room', () => {
  const game = table(SEATS);
  game.night('eng fortify x');
  game.day('y guard x', 'b1 mass-trap y 1');
  expect(game.day().died).toEqual(['y']);
});

test('a mass trap that is already ticking still fires', () => {
  const game = table(SEATS);
  game.day('b1 mass-trap x 1');
  game.night('eng fortify x');
  expect(game.day('y guard x').died).toEqual(['x', 'y']);
});

test('a baddie in the closet is told that the mass trap failed', () => {
  const game = table(SEATS, { closet: ['b2'] });
  game.night('eng fortify x');
  expect(game.day('b1 mass-trap x 1').told.b2).toEqual([{ type: 'trap-failed' }]);
});
