import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const SEATS = { ath: 'athlete', ann: 'blonde', head: 'headman', ...CROWD };

test('the victim of a snap does nothing and is told nothing', () => {
  expect(table(SEATS).day('ath snap head', 'head check x')).toMatchObject({ died: ['head'], told: { head: [] } });
});

test('a poisoner who is snapped has already given the poison', () => {
  const game = table(SEATS);
  game.day('ath snap b1', 'b1 poison x');
  expect(game.day().died).toEqual(['x']);
});

test('a blocked snap starts the cooldown, and the menu says when it returns', () => {
  const game = table(SEATS);
  game.day('ath snap x', 'ann lure ath');
  expect(game.until('day').offer('ath', 'snap')).toMatchObject({ unavailable: 'cooldown', returns: 4 });
});

test('a snap whose target was changed starts the cooldown', () => {
  const game = table(SEATS);
  expect(game.haunt('ath', 'target', 'y').day('ath snap x').died).toEqual(['y']);
  expect(game.day('ath snap z').refused).toEqual(['ath']);
});

test('the cooldown follows the action that he ends up with', () => {
  const game = table(SEATS);
  game.haunt('ath', 'action', 'guard').day('ath snap x');
  expect(game.until('day').offer('ath', 'snap').unavailable).toBeUndefined();
  expect(game.haunt('ath', 'action', 'snap').day('ath follow x').died).toEqual(['x']);
  expect(game.day('ath snap z').refused).toEqual(['ath']);
});

test('a redirect may aim at the actor or at the Athlete', () => {
  const game = table(SEATS);
  game.night('ath redirect ann ann', 'ann seduce x');
  expect(game.trust).toMatchObject({ ann: 2, x: 3 });
  expect(game.night('ath redirect head ath').refused).toEqual([]);
});

test('a redirected expel falls on the new target', () => {
  const game = table(SEATS);
  game.night('ath redirect head ann', 'head expel x', 'ann seduce y');
  expect(game.trust.y).toBe(3);
});

test('a redirect to the declared target changes nothing, so the action is spent', () => {
  const game = table(SEATS);
  game.night('ath redirect ann x', 'ann seduce x');
  expect(game.night('ann seduce x').dropped).toEqual(['ann']);
  expect(game.trust.x).toBe(2);
});

test.each([
  ['head expel ann', 'ath redirect ann y'],
  ['ath redirect ann y', 'head expel ann'],
])('after "%s" and "%s" the action is spent on its declared target', (first, second) => {
  const game = table(SEATS);
  game.night(first, second, 'ann seduce x');
  expect(game.night('ann seduce x').dropped).toEqual(['ann']);
  game.night('ann seduce y');
  expect(game.trust).toMatchObject({ x: 3, y: 2 });
});

test('the record for redirect is X alone', () => {
  const game = table(SEATS);
  game.night('ath redirect ann x');
  expect(game.night('ath redirect ann y').dropped).toEqual(['ath']);
});

test('an action with no target fails in silence, and is spent', () => {
  const game = table({ ath: 'athlete', exo: 'exorcist', para: 'paranoid' });
  game.night('ath redirect exo para', 'exo runes');
  const { told, refused } = game.night('ath redirect para exo', 'para overhear', 'exo runes');
  expect([told.para, refused]).toEqual([[], ['exo']]);
});
