import { expect, test } from 'vitest';
import { baddie, CROWD, table } from './table';

const SEATS = { ath: 'athlete', ann: 'blonde', ...CROWD };

test('the votes are news as cast, in order, with their outcomes and no totals', () => {
  const game = table(CROWD, { closet: ['y', 'z'], trust: { y: 1 } });
  expect(game.night('b1 vote release', 'x vote lock', 'b1 vote lock').news).toEqual([
    {
      type: 'ballots',
      vote: 'first',
      ballots: [
        { by: 0, vote: 'lock' },
        { by: 3, vote: 'lock' },
      ],
    },
    { type: 'question', question: 'lock' },
  ]);
  expect(game.morning('b1 vote x').news).toEqual([
    { type: 'ballots', vote: 'second', ballots: [{ by: 3, vote: 0 }] },
    { type: 'verdict', question: 'lock', who: 0 },
    { type: 'released', who: 2 },
    { type: 'locked', who: 0 },
  ]);
});

test('the news of a day is the same whatever caused it', () => {
  const one = table(SEATS).day('ath snap y', 'b1 trap x', 'b2 sabotage').news;
  expect(table(SEATS).haunt('bus').day('ath snap x', 'b1 trap y').news).toEqual(one);
  expect(one).toEqual([
    { type: 'parts', place: 'bus', from: 3, to: 2 },
    { type: 'died', who: 2, role: null, side: null },
    { type: 'died', who: 3, role: null, side: null },
  ]);
});

test('changes that cancel out are no news', () => {
  expect(table(SEATS, { garage: 1 }).day('b1 steal', 'x scavenge', 'y follow z', 'z follow y').news).toEqual([
    { type: 'calm' },
  ]);
});

test('a change of trust is news', () => {
  expect(table(SEATS).night('ann seduce x').news).toContainEqual({ type: 'trust', who: 2, from: 3, to: 2 });
});

test('revealRoles shows the role and side of the dead, and of nobody else', () => {
  const game = table(SEATS, { revealRoles: true });
  expect(game.day('b1 trap ann').news).toEqual([{ type: 'died', who: 1, role: 'blonde', side: 'graduates' }]);
  expect(game.board.characters.map(({ role }) => role)).toEqual([null, 'blonde', null, null, null, null, null]);
});

test('the secrets tell what really happened', () => {
  const game = table({ ann: 'blonde', x: 'classmate', y: 'classmate', b1: baddie() });
  expect(game.haunt('b1', 'target', 'y').day('b1 trap x', 'x guard y', 'ann lure x').secrets).toEqual([
    { type: 'declared', who: 3, move: { do: 'trap', on: 1 } },
    { type: 'declared', who: 1, move: { do: 'guard', on: 2 } },
    { type: 'declared', who: 0, move: { do: 'lure', on: 1 } },
    { type: 'haunted', on: 3, effect: 'target' },
    { type: 'changed', who: 3, cause: 'poltergeist', do: 'trap', on: 2 },
    { type: 'did', who: 0, do: 'lure', on: 1, place: 'visit' },
    { type: 'lured', who: 1, by: 0 },
    { type: 'stopped', who: 1, cause: 'lure', by: 0 },
    { type: 'did', who: 3, do: 'trap', on: 2, place: 'visit' },
    { type: 'out', who: 0, place: 'visit' },
    { type: 'out', who: 1, place: 'forest' },
    { type: 'out', who: 3, place: 'visit' },
    { type: 'death', who: 2, cause: 'trap', by: 3, clone: false },
  ]);
});

test('the secrets also tell what came to nothing', () => {
  const game = table({ eng: 'engineer', ath: 'athlete', ...CROWD });
  const first = game.day('b1 mass-trap x 1', 'b2 steal', 'y guard-garage', 'z follow y', 'eng clone').secrets;
  expect(first).toEqual(
    expect.arrayContaining([
      { type: 'mass-trap-set', room: 2, due: 2, by: 5 },
      { type: 'foiled', who: 6, do: 'steal', on: null, cause: 'guard', by: [3] },
      { type: 'followed', who: 3, by: 4, seen: false },
      { type: 'nobody-to-clone', who: 0 },
    ]),
  );
  game.night('y vote lock');
  game.morning('y vote x');
  expect(game.day().secrets).toEqual([{ type: 'misfired', room: 2 }]);
});
