import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { exo: 'exorcist', ...CROWD };

test.each([
  ['runes', 'garage', { bus: 3, garage: 2 }],
  ['runes', 'bus', { bus: 2, garage: 2 }],
  ['amulet', 'bus', { bus: 3, garage: 2 }],
  ['amulet', 'garage', { bus: 3, garage: 1 }],
])('%s against the poltergeist in the %s', (ward, place, parts) => {
  const game = table(SEATS, { garage: 2 });
  game.night(`exo ${ward}`);
  game.haunt(place).day();
  expect(game.board).toMatchObject(parts);
});

test('a ward does not stop a baddie', () => {
  const game = table(SEATS);
  game.night('exo amulet');
  game.day('b1 sabotage');
  expect(game.board.bus).toBe(2);
});

test('a dreamcatcher is for good, and outlives the Exorcist', () => {
  const game = table(SEATS);
  game.day('exo dreamcatcher x', 'b1 trap exo');
  game.day();
  expect(game.haunt('x', 'block').day('x scavenge').told.x).toEqual([]);
});
