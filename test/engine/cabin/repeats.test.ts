import { expect, test } from 'vitest';
import { CROWD, table } from './table';

const SEATS = { head: 'headman', ann: 'blonde', pho: 'photographer', exo: 'exorcist', ...CROWD };

test.each(['x scavenge', 'x install', 'x guard-bus', 'x guard-garage', 'pho watch-bus', 'pho watch-garage'])(
  '"%s" can be done once',
  (move) => {
    const game = table(SEATS);
    expect(game.day(move).refused).toEqual([]);
    expect(game.until('day').offer(...move.split(' ')).unavailable).toBe('spent');
  },
);

test.each(['runes', 'amulet'])('%s can be done once', (action) => {
  const game = table(SEATS);
  game.night(`exo ${action}`);
  expect(game.until('night').offer('exo', action).unavailable).toBe('spent');
});

test('sabotage and steal are exempt', () => {
  const game = table(SEATS, { garage: 3 });
  game.day('b1 sabotage', 'b2 steal');
  game.day('b1 sabotage', 'b2 steal');
  expect(game.board).toMatchObject({ bus: 1, garage: 1 });
});

test('a repeat on a character is accepted in place of the earlier declaration, then counts as none', () => {
  const game = table(SEATS);
  game.day('x guard y');
  expect(game.day('x scavenge', 'x guard y', 'b1 trap y')).toMatchObject({ refused: [], dropped: ['x'], died: ['y'] });
  expect(game.board.garage).toBe(0);
});

test('a dropped repeat is silence, which gets a random action', () => {
  const game = table({ x: 'classmate', y: 'classmate' }, { autoAction: true });
  game.day('x guard y', 'y guard x');
  expect(game.day('x guard y').told.x).toMatchObject([{ type: 'acted' }]);
});

test('a repeat is dropped before it can be redirected', () => {
  const game = table({ ath: 'athlete', ...SEATS });
  game.night('ann seduce x');
  game.night('ath redirect ann y', 'ann seduce x');
  expect(game.trust.y).toBe(3);
});

test('each character has a record of their own', () => {
  const game = table(SEATS);
  game.day('b1 guard x');
  expect(game.day('b2 guard x', 'b1 follow x').dropped).toEqual([]);
});

test('a blocked action is spent', () => {
  const game = table(SEATS);
  game.haunt('y', 'block').day('x scavenge', 'ann lure x', 'y guard z');
  expect(game.day('x scavenge', 'y guard z')).toMatchObject({ refused: ['x'], dropped: ['y'] });
});

test('a changed target spends neither target, and the menu does not betray it', () => {
  const [changed, plain] = [table(SEATS), table(SEATS)];
  changed.haunt('x', 'target', 'z').day('x guard y');
  plain.day('x guard y');
  expect(changed.until('day').menu('x')).toEqual(plain.until('day').menu('x'));
  expect(changed.offer('x', 'guard').tried).toEqual(['y']);
  expect([changed.day('x guard y').dropped, changed.day('x guard z').dropped]).toEqual([[], []]);
  expect(changed.day('x guard y').dropped).toEqual(['x']);
});

test('a changed kind spends neither kind, and the player knows it', () => {
  const game = table(SEATS);
  game.haunt('x', 'action', 'scavenge').day('x guard y');
  expect(game.until('day').offer('x', 'guard').tried).toEqual([]);
  game.day('x scavenge');
  expect(game.board.garage).toBe(2);
});

test.each([
  ['changes its kind', (game) => game.haunt('b1', 'action', 'follow')],
  ['changes its target', (game) => game.haunt('b1', 'target', 'y')],
  ['blocks it', (game) => game.haunt('b1', 'block')],
])('a trap bars its victim for every baddie even if the poltergeist %s', (_, spoil) => {
  const game = table(SEATS);
  spoil(game).day('b1 trap x');
  game.until('day');
  expect([game.offer('b1', 'trap').tried, game.offer('b2', 'trap').tried]).toEqual([['x'], ['x']]);
  expect(game.day('b2 trap x')).toMatchObject({ dropped: ['b2'], died: [] });
  expect(game.day('b1 trap x')).toMatchObject({ dropped: ['b1'], died: [] });
});

test('a trap that a scare replaced bars its victim too, but poison does not', () => {
  const [trapped, poisoned] = ['trap', 'poison'].map((action) => {
    const game = table({ psy: 'psychologist', ...CROWD });
    game.night('psy scare b1');
    game.day(`b1 ${action} x`);
    return game.day(`b1 ${action} x`).dropped;
  });
  expect([trapped, poisoned]).toEqual([['b1'], []]);
});

test('a trap that went astray does not bar the one whom it reached', () => {
  const game = table({ sur: 'survivalist', ...CROWD });
  expect(game.haunt('b1', 'target', 'y').day('b1 trap x', 'sur rescue y').died).toEqual([]);
  expect(game.day('b1 trap y').died).toEqual(['y']);
});

test('under rules 1 a trap that the poltergeist changed bars nobody, though the partner sees it as tried', () => {
  const game = table(SEATS, { version: 1 });
  game.haunt('b1', 'action', 'follow').day('b1 trap x');
  game.until('day');
  expect([game.offer('b1', 'trap').tried, game.offer('b2', 'trap').tried]).toEqual([[], ['x']]);
  expect(game.day('b2 trap x').died).toEqual(['x']);
});
