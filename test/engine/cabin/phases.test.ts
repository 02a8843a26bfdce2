import { expect, test } from 'vitest';
import { ACTION_FACTS, cabin, DAY_ACTIONS } from '../../../src/engine/cabin';
import { baddie, CROWD, table } from './table';

test('there is talk at night and in the morning, from the closet too, and none by day', () => {
  const game = table(CROWD, { closet: ['b1'] });
  expect(game.turn).toMatchObject({ awaited: [0, 1, 2, 4], speakers: [0, 1, 2, 3, 4], notes: true });
  expect(game.faction('b1')).toBe('baddies');
  expect(game.speaker('b1')).toBe('b1');
  expect(game.until('morning').turn).toMatchObject({ speakers: [0, 1, 2, 3, 4], notes: true });
  expect(game.until('day').turn).toMatchObject({ awaited: [0, 1, 2, 4], speakers: [], notes: false });
});

test('the classic phases close at 18:00, 21:00 and midnight', () => {
  expect(Object.values(cabin.phases).map(({ closesAt }) => closesAt)).toEqual([18, 21, 0]);
});

test('each phase takes only its own declarations', () => {
  const game = table({ ann: 'blonde', ...CROWD });
  expect(game.night('ann lure x', 'x vote y', 'y vote lock').refused).toEqual(['ann', 'x']);
  expect(game.morning('ann seduce x', 'x vote lock').refused).toEqual(['ann', 'x']);
  expect(game.day('ann seduce x', 'x vote y').refused).toEqual(['ann', 'x']);
});

test('an inmate is shown why nothing can be done, and is on nobody’s menu', () => {
  const game = table(CROWD, { closet: ['x'] }).until('day');
  expect(game.offer('x', 'scavenge').unavailable).toBe('in-closet');
  expect(game.offer('y', 'follow').on).toEqual(['z', 'b1', 'b2']);
});

test('the dead can only read', () => {
  const game = table(CROWD);
  game.day('b1 trap b2');
  expect(game.menu('b2')).toEqual({ ballot: [], actions: [] });
  expect([game.speaker('b2'), game.faction('b2')]).toEqual([null, null]);
  expect(game.turn.speakers).toEqual([0, 1, 2, 3]);
});

test('a changed action goes to the back of the queue', () => {
  const game = table({ head: 'headman', ann: 'blonde', ...CROWD });
  game.night('ann seduce x', 'head expel ann', 'ann seduce y');
  expect(game.trust).toMatchObject({ x: 3, y: 3 });
});

test('a refused declaration leaves the earlier one standing', () => {
  const game = table(CROWD);
  expect(game.day('x scavenge', 'x follow x').refused).toEqual(['x']);
  expect(game.board.garage).toBe(1);
});

test('only fortify, joke and photos may name oneself', () => {
  const anyone = Object.keys(ACTION_FACTS).filter((action) => ACTION_FACTS[action].target === 'anyone');
  expect(anyone).toEqual(['fortify', 'joke', 'photos']);
  const game = table({ eng: 'engineer', act: 'actress', pho: 'photographer', ann: 'blonde' });
  expect(game.night('eng fortify eng', 'act joke act', 'pho photos pho 1', 'ann seduce ann').refused).toEqual(['ann']);
});

test('these actions leave the house, and no others', () => {
  expect(DAY_ACTIONS.filter((action) => ACTION_FACTS[action].leaves).join(' ')).toBe(
    'follow guard scavenge install check rescue lure snap rummage clone sabotage steal trap',
  );
});

test('an offer says whose action it is and whether it leaves the house', () => {
  const game = table({ ann: baddie('blonde'), ...CROWD }).until('day');
  expect(game.offer('ann', 'guard-bus')).toMatchObject({ group: 'common', leaves: false });
  expect(game.offer('ann', 'lure')).toMatchObject({ group: 'role', leaves: true });
  expect(game.offer('ann', 'poison')).toMatchObject({ group: 'baddie', leaves: false, charges: 2 });
});

test('the last one free has no target', () => {
  const game = table({ x: 'classmate', b1: baddie() }, { closet: ['b1'] }).until('day');
  expect(game.offer('x', 'follow').unavailable).toBe('no-target');
});
