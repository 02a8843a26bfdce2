import { expect, test } from 'vitest';
import { expectEven, expectOdds, sample } from '../dice';
import { baddie, table } from './table';

const SEATS = { x: baddie(), y: 'classmate', z: 'classmate', inmate: 'classmate' };
const COMMON = ['follow', 'guard', 'scavenge', 'install', 'guard-bus', 'guard-garage'];
const allBut = (kept) => COMMON.filter((action) => action !== kept);
const acted = ({ told }) => [told.x[0].do, told.x[0].on].join(' ').trim();

test('a random action is an even draw among kinds, then among targets, and never a baddie action', () => {
  const play = (seed) => acted(table(SEATS, { seed, autoAction: true, closet: ['inmate'] }).day());
  const aimed = { 'follow y': 1, 'follow z': 1, 'guard y': 1, 'guard z': 1 };
  expectOdds(sample(900, play), { ...aimed, scavenge: 2, install: 2, 'guard-bus': 2, 'guard-garage': 2 });
});

test('it is never lost, spent or on cooldown', () => {
  const play = (seed) => {
    const lost = { x: ['follow', 'install', 'guard-bus'], y: COMMON, z: COMMON, w: COMMON };
    const game = table(
      { x: 'athlete', y: 'classmate', z: 'classmate', w: 'classmate' },
      { seed, autoAction: true, lost },
    );
    for (const move of ['x guard y', 'x scavenge', 'x snap w']) game.day(move);
    return acted(game.day());
  };
  expectEven(sample(100, play), ['guard z', 'guard-garage']);
});

test('the Actress may be given an action that she can copy', () => {
  const game = table({ x: 'actress', ann: 'blonde' }, { autoAction: true, lost: { x: COMMON } });
  expect(acted(game.day('ann guard-bus'))).toBe('lure ann');
});

test('it is spent as usual, and with nothing left the character stays home', () => {
  const game = table({ x: 'classmate' }, { autoAction: true, lost: { x: allBut('scavenge') } });
  expect(acted(game.day())).toBe('scavenge');
  expect(game.day('x scavenge')).toMatchObject({ dropped: ['x'], told: { x: [] } });
  expect(game.board.garage).toBe(1);
});

test('the menu does not tell the silent whether they were scared', () => {
  const play = (...night) => {
    const game = table({ x: 'classmate', psy: 'psychologist' }, { autoAction: true, lost: { x: allBut('scavenge') } });
    game.night(...night);
    game.day('psy guard-bus');
    return [game.until('day').offer('x', 'scavenge'), game.day('x scavenge').dropped];
  };
  const offer = expect.objectContaining({ doubtful: true });
  expect([play(), play('psy scare x')]).toEqual([
    [offer, ['x']],
    [offer, []],
  ]);
});

test('its actor is told no findings, and not that it was blocked', () => {
  const seats = { x: 'headman', ann: 'blonde' };
  const options = { autoAction: true, lost: { x: COMMON } };
  const only = [{ type: 'acted', do: 'check', on: 'ann' }];
  expect(table(seats, options).day('ann scavenge').told.x).toEqual(only);
  expect(table(seats, options).day('ann lure x').told.x).toEqual(only);
});

test('with the house rule off, the silent stay home', () => {
  expect(table(SEATS).day().secrets).toEqual([]);
});
