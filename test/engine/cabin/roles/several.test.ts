// Seasons that deal one role to several players.
import { expect, test } from 'vitest';
import { CROWD, table } from '../table';

const pair = (role, others = {}, options = {}) => table({ a: role, b: role, ...others, ...CROWD }, options);

test.each([
  ['a lure b', 'b lure x'],
  ['b lure a', 'a lure x'],
])('Blondes lure at once, so "%s" does not stop "%s"', (...moves) => {
  const game = pair('blonde');
  const { told } = game.day(...moves, 'x scavenge');
  expect([told.a, told.b, told.x, game.board.garage]).toEqual([[], [], [{ type: 'blocked' }], 0]);
});

test('a Blonde does stop another who is doing something else', () => {
  expect(pair('blonde').day('b lure a', 'a scavenge').told.a).toEqual([{ type: 'blocked' }]);
});

test('Athletes who go for each other both die, and two on one victim kill once', () => {
  expect(pair('athlete').day('a snap b', 'b snap a').died).toEqual(['a', 'b']);
  const { secrets } = pair('athlete').day('a snap x', 'b snap x');
  expect(secrets.filter(({ type }) => type === 'death')).toHaveLength(1);
});

test('each Athlete has his own cooldown', () => {
  const game = pair('athlete');
  game.day('a snap x');
  expect(game.day('a snap y', 'b snap z')).toMatchObject({ refused: ['a'], died: ['z'] });
});

test('of two redirects of one action, the later stands', () => {
  const game = pair('athlete', { ann: 'blonde' });
  game.night('b redirect ann y', 'a redirect ann z', 'ann seduce x');
  expect(game.trust).toMatchObject({ x: 3, y: 3, z: 2 });
});

test('a redirected redirect takes another’s action to the same place', () => {
  const game = pair('athlete', { ann: 'blonde' });
  game.night('a redirect b ann', 'b redirect x y', 'ann seduce z');
  expect(game.trust).toMatchObject({ y: 2, z: 3 });
});

test('both Headmen start at 5, and the first to expel the other prevails', () => {
  const game = pair('headman');
  expect(game.trust).toMatchObject({ a: 5, b: 5 });
  game.night('b expel a', 'a expel b', 'a vote release', 'b vote lock');
  expect(game.board.question).toBe('lock');
});

test('two experts move no more parts than one', () => {
  const game = pair('scrounger', { e1: 'engineer', e2: 'engineer' }, { garage: 2 });
  game.day('a scavenge', 'b scavenge', 'e1 install', 'e2 install');
  expect(game.board).toMatchObject({ bus: 5, garage: 2 });
});

test('a Scrounger borrows only the lender’s own trust', () => {
  const game = pair('scrounger');
  game.night('a borrow b', 'b borrow x', 'x vote lock');
  const { weights } = game.morning('a vote y', 'b vote y').secrets.find(({ type }) => type === 'tally');
  expect(weights.slice(0, 2).map(({ weight }) => weight)).toEqual([6, 6]);
});

test('each Engineer has his own clone, which dies with him alone', () => {
  const game = pair('engineer', { ath: 'athlete' });
  expect(game.day('b1 trap x', 'ath snap y', 'a clone y', 'b clone x').died).toEqual([]);
  expect([game.speaker('x'), game.speaker('y')]).toEqual(['b', 'a']);
  expect(game.day('b1 trap a').died).toEqual(['a', 'y']);
});

test('one body goes to the Engineer in the earlier seat', () => {
  const { told } = pair('engineer').day('b1 trap x', 'b clone x', 'a clone x');
  expect([told.a, told.b]).toEqual([[{ type: 'cloned', who: 'x' }], []]);
});

test('an Engineer can clone another, whose own clone is lost', () => {
  const game = pair('engineer');
  game.day('b1 trap x', 'b clone');
  expect(game.day('b1 trap b', 'a clone').died).toEqual(['x']);
  expect(game.speaker('b')).toBe('a');
});

test('an Actress has nothing to copy from another', () => {
  const game = pair('actress', { ann: 'blonde' });
  game.night('ann vote release', 'a vote release');
  game.until('day');
  expect(game.offer('a', 'lure').from).toBe('blonde');
  expect(game.offer('b', 'imitate').unavailable).toBe('nothing-to-copy');
});

test('Actresses act at once, after the role’s own holder', () => {
  const days = [[], ['ath snap b']].map((more) => {
    const game = pair('actress', { ath: 'athlete' });
    game.night('ath vote release');
    return game.day('a snap b', 'b snap a', ...more).died;
  });
  expect(days).toEqual([['a', 'b'], ['b']]);
});

test('two scares give one random action', () => {
  const game = pair('psychologist');
  game.night('a scare x', 'b scare x');
  expect(game.day('x guard y').told.x).toMatchObject([{ type: 'acted' }]);
});

test('two Survivalists can save each other', () => {
  expect(pair('survivalist').day('a rescue b', 'b rescue a', 'b1 trap a').died).toEqual([]);
});
