import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { pho: 'photographer', head: 'headman', ann: 'blonde', ...CROWD };

test('visitors are listed in seat order, whenever they came or declared', () => {
  const { told } = table(SEATS).day('z follow x', 'ann lure x', 'head check x', 'b1 poison x', 'pho watch-room x');
  expect(told.pho).toEqual([{ type: 'watched', left: true, visitors: ['head', 'ann', 'z'] }]);
});

test('someone who guards the bus has not left', () => {
  expect(table(SEATS).day('x guard-bus', 'pho watch-room x').told.pho).toMatchObject([{ left: false, visitors: [] }]);
});

test('each place has its own visitors, and the blocked never come', () => {
  const moves = ['x scavenge', 'y install', 'z install', 'ann lure z', 'b1 steal', 'b2 sabotage'];
  expect(table(SEATS).day(...moves, 'pho watch-bus').told.pho).toMatchObject([{ visitors: ['y', 'b2'] }]);
  expect(table(SEATS).day(...moves, 'pho watch-garage').told.pho).toMatchObject([{ visitors: ['x', 'y', 'b1'] }]);
});

test('photos move trust by one, once for each character whatever the sign', () => {
  const game = table(SEATS);
  expect(game.night('pho photos x 2').refused).toEqual(['pho']);
  game.night('pho photos x 1');
  game.night('pho photos y -1');
  expect(game.night('pho photos x -1').dropped).toEqual(['pho']);
  expect(game.trust).toMatchObject({ x: 4, y: 2 });
});
