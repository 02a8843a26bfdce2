import { expect, test } from 'vitest';
import { expectEven, expectOdds, sample } from '../dice';
import { baddie, CROWD, table } from './table';

const SEATS = { head: 'headman', ann: 'blonde', ...CROWD };
const haunting = ({ secrets }) => secrets.find(({ type }) => type === 'haunted');
const outcome = ({ secrets }) => secrets.find(({ type }) => type === 'changed');

test('its die has a face for the bus, the garage and each free, real character who is not protected', () => {
  const seats = { x: 'classmate', y: 'classmate', eng: 'engineer', b1: baddie(), exo: 'exorcist' };
  const others = { inmate: 'classmate', dreamer: 'classmate', clone: 'classmate', dead: 'classmate' };
  const play = (seed) => {
    const game = table({ ...seats, ...others }, { seed, poltergeist: true, closet: ['inmate'] });
    game.haunt('garage').day('b1 trap clone', 'eng clone', 'exo dreamcatcher dreamer');
    game.haunt('garage').day('b1 trap dead');
    return haunting(game.day()).on;
  };
  expectEven(sample(600, play), ['bus', 'garage', 0, 1, 2, 3]);
});

test('with the house rule off it does not roll', () => {
  expect(haunting(table(SEATS).day('x scavenge'))).toBeUndefined();
});

test.each([
  ['x scavenge', ['block', 'action']],
  ['scro rummage', ['block', 'action']],
  ['x follow y', ['block', 'action', 'target']],
])('on "%s" it has even chances of %j', (move, effects) => {
  const play = (seed) =>
    table({ scro: 'scrounger', ...CROWD }, { seed })
      .haunt(move.split(' ')[0])
      .day(move);
  expectEven(
    sample(300, (seed) => haunting(play(seed)).effect),
    effects,
  );
});

test('it breaks a part before anyone acts, so it can leave the bus open to destruction', () => {
  const garage = table(SEATS);
  garage.haunt('garage').day('x scavenge');
  expect(garage.board.garage).toBe(1);
  const bus = table(SEATS, { bus: 1 });
  bus.haunt('bus').day('b1 sabotage');
  expect(bus.turn.winner).toBe('baddies');
});

test('the blocked stay home', () => {
  const { told } = table(SEATS).haunt('x', 'block').day('x scavenge', 'head check x');
  expect(told).toMatchObject({ x: [{ type: 'blocked' }], head: [{ place: 'home' }] });
});

test('a new kind keeps the target, and only kinds that can take it are drawn', () => {
  const play = (seed) => {
    const game = table(SEATS, { seed });
    game.day('head guard x');
    game.day('head install');
    return Object.values(game.haunt('head', 'action').day('head follow x').told.head[0]).slice(1);
  };
  expectEven(sample(200, play), ['check,x', 'scavenge,', 'guard-bus,', 'guard-garage,']);
});

test('a target is drawn if the old kind had none, and the new kind is never a baddie action', () => {
  const play = (seed) => {
    const game = table(
      { b1: baddie(), x: 'classmate', y: 'classmate' },
      { seed, lost: { b1: ['guard', 'install', 'guard-bus'] } },
    );
    return Object.values(game.haunt('b1', 'action').day('b1 sabotage').told.b1[0]).slice(1);
  };
  expectOdds(sample(300, play), { 'follow,x': 1, 'follow,y': 1, 'scavenge,': 2, 'guard-garage,': 2 });
});

test('a new target is another legal one', () => {
  const play = (seed) => {
    const game = table(SEATS, { seed, closet: ['b2'] });
    game.day('x guard head');
    return outcome(game.haunt('x', 'target').day('x guard y')).on;
  };
  expectEven(sample(150, play), [1, 4, 5]);
});

test('with no other target the action stands, and is spent', () => {
  const game = table({ x: 'classmate', y: 'classmate' });
  expect(outcome(game.haunt('x', 'target').day('x guard y'))).toBeUndefined();
  expect(game.day('x guard y').dropped).toEqual(['x']);
});

test('after a change of kind there are no findings and no word of a block', () => {
  const only = [{ type: 'acted', do: 'check', on: 'x' }];
  expect(table(SEATS).haunt('head', 'action', 'check').day('head guard x').told.head).toEqual(only);
  expect(table(SEATS).haunt('head', 'action', 'check').day('head guard x', 'ann lure head').told.head).toEqual(only);
});

test('it does nothing to someone who does nothing', () => {
  expect(table(SEATS).haunt('x', 'action', 'scavenge').day().told.x).toEqual([]);
});
