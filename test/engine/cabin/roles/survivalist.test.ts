import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { surv: 'survivalist', ann: 'blonde', eng: 'engineer', act: 'actress', ...CROWD };
const recalled = (game) => game.night('surv recall').told.surv;

test('a rescuer who is lured rescues nobody, and has nothing to recall', () => {
  const game = table(SEATS);
  expect(game.day('surv rescue x', 'ann lure surv', 'b1 trap x').died).toEqual(['x']);
  expect(game.offer('surv', 'recall').unavailable).toBe('no-visit');
});

test('traps kill all at once, so a trapped rescuer still rescues', () => {
  const game = table(SEATS);
  game.day('b1 mass-trap x 1');
  expect(game.day('surv rescue x', 'b1 trap surv').died).toEqual(['surv']);
});

test('a rescuer can be rescued', () => {
  const game = table(SEATS);
  game.day('b1 mass-trap x 1');
  game.night('surv vote release');
  expect(game.day('surv rescue x', 'act rescue surv').died).toEqual([]);
});

test('recall needs a visit on the day just past', () => {
  const game = table(SEATS);
  game.day('surv guard x');
  expect(recalled(game)).toEqual([{ type: 'trapped', was: false }]);
  game.day('surv scavenge');
  expect(game.night('surv recall').refused).toEqual(['surv']);
});

test('a trap that killed has reached its victim; one stopped by a guard or a fortified room has not', () => {
  const game = table(SEATS);
  game.day('surv follow x', 'b1 trap x');
  expect(recalled(game)).toMatchObject([{ was: true }]);
  game.day('surv guard y', 'b1 trap y');
  expect(game.night('surv recall', 'eng fortify z').told.surv).toMatchObject([{ was: false }]);
  game.day('surv rescue z', 'b1 trap z');
  expect(recalled(game)).toMatchObject([{ was: false }]);
});

test('he recalls the one he really visited', () => {
  const game = table(SEATS);
  game.haunt('surv', 'target', 'y').day('surv rescue x', 'b1 trap y');
  expect(recalled(game)).toMatchObject([{ was: true }]);
});

test('if he was never told that he was stopped, he recalls no trap', () => {
  const game = table(SEATS);
  game.haunt('surv', 'action', 'rescue').day('surv follow x', 'ann lure surv', 'b1 trap x');
  expect(recalled(game)).toEqual([{ type: 'trapped', was: false }]);
});
