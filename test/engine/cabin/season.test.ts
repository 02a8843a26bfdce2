import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { cabin, effectOfAnswer, nextToLeave, seasonOf, silenceIn, versions } from '../../../src/engine/cabin';
import { diceOf, expectOdds, sample } from '../dice';
import { baddie, CROWD, table } from './table';

const setupOf = (fields) => ({ ...cabin.defaultSetup, ...fields });
const [, firstRules] = versions;

function dealt(fields, players, seed = 0) {
  const state = cabin.deal(setupOf(fields), players, diceOf(seed));
  return Array.from({ length: players }, (_, seat) => cabin.view(state, seat));
}
const holding = (hands, role) => hands.filter((hand) => hand.role === role).length;

describe('a setup', () => {
  test('with only house rules is by the book, and is dealt as under rules 1', () => {
    expect(seasonOf(cabin.defaultSetup, 20)).toMatchObject({
      baddieCount: 2,
      startParts: 3,
      partsNeeded: 8,
      days: 10,
      closetPlaces: 2,
      publicTrust: true,
      selfVoteInRelease: false,
      factShowsSide: true,
      dreamcatcherLasts: true,
    });
    const [now, before] = versions.map((game) => game.deal(cabin.defaultSetup, 13, diceOf(1)).characters);
    expect(now).toEqual(before);
  });

  test('puts its own fields before its preset’s, and the preset goes by the table', () => {
    const baddiesAt = (players, fields) => seasonOf(setupOf({ preset: 'even', ...fields }), players).baddieCount;
    expect([baddiesAt(8), baddiesAt(20), baddiesAt(8, { baddieCount: 3 })]).toEqual([1, 2, 3]);
  });

  test.each([
    [{ days: 0 }, 'days', 'out-of-range'],
    [{ baddieCount: 5 }, 'baddieCount', 'out-of-range'],
    [{ closetPlaces: 1.5 }, 'closetPlaces', 'not-a-whole-number'],
    [{ startParts: '3' }, 'startParts', 'not-a-whole-number'],
    [{ roles: { blonde: -1 } }, 'roles.blonde', 'out-of-range'],
    [{ roles: { classmate: 2 } }, 'roles.classmate', 'unknown-field'],
    [{ roles: [] }, 'roles', 'not-an-object'],
    [{ roles: null }, 'roles', 'not-an-object'],
    [{ preset: 'odd' }, 'preset', 'not-a-choice'],
    [{ publicTrust: 'no' }, 'publicTrust', 'not-a-switch'],
    [{ name: 7 }, 'name', 'not-text'],
    [{ name: 'a'.repeat(61) }, 'name', 'too-long'],
    [{ weeks: 2 }, 'weeks', 'unknown-field'],
    [{ poltergeist: undefined }, 'poltergeist', 'missing-field'],
  ])('with %j is refused at %s: %s', (fields, place, cause) => {
    const { issues } = v.safeParse(cabin.setupSchema, JSON.parse(JSON.stringify(setupOf(fields))));
    expect(issues.map((issue) => [v.getDotPath(issue), issue.message])).toEqual([[place, cause]]);
  });

  test('can’t be dealt if its bus is whole from the start', () => {
    const problemOf = (fields) => cabin.setupProblem(setupOf(fields), 11);
    expect([{ startParts: 7 }, { startParts: 8 }, { partsNeeded: 3 }].map(problemOf)).toEqual([
      null,
      'bus-already-whole',
      'bus-already-whole',
    ]);
  });

  test.each([{ name: '' }, { preset: 'even' }, { roles: {} }, { days: 10 }, { publicTrust: true }])(
    'with %j is unknown to rules 1',
    (fields) => {
      expect([cabin, firstRules].map((game) => v.is(game.setupSchema, setupOf(fields)))).toEqual([true, false]);
    },
  );
});

describe('the deal', () => {
  test('gives as many of each role as the season says, then classmates', () => {
    const hands = dealt({ roles: { blonde: 3, athlete: 0 } }, 20);
    expect(['blonde', 'athlete', 'headman', 'classmate'].map((role) => holding(hands, role))).toEqual([3, 0, 1, 8]);
  });

  test('leaves cards out at random when there are more than seats', () => {
    const isBlonde = (seed) => (dealt({ roles: { blonde: 5 } }, 8, seed)[0].role === 'blonde' ? 'blonde' : 'other');
    expectOdds(sample(450, isBlonde), { blonde: 5, other: 10 });
  });

  test.each([1, 2, 3, 4])('makes %i baddies, who know each other, with roles or without', (baddieCount) => {
    const hands = dealt({ baddieCount, baddies: 'plain' }, 8);
    const gang = [...hands.keys()].filter((seat) => hands[seat].side === 'baddies');
    expect(gang.map((seat) => hands[seat])).toMatchObject(
      Array(baddieCount).fill({ role: 'classmate', baddies: gang }),
    );
    const withRoles = dealt({ baddieCount }, 8).filter(({ side, role }) => side === 'baddies' && role !== 'classmate');
    expect(withRoles).toHaveLength(baddieCount);
  });
});

describe('four baddies', () => {
  const GANG = { ...CROWD, b3: baddie(), b4: baddie() };

  test('each need an action of their own', () => {
    const game = table(GANG, { garage: 1 });
    const day = game.day('b1 trap x', 'b2 sabotage', 'b3 trap y', 'b4 sabotage', 'b4 steal');
    expect(day).toMatchObject({ refused: ['b3', 'b4'], died: ['x'] });
    expect(game.board).toMatchObject({ bus: 2, garage: 0 });
  });

  test('share the book’s charges and one record', () => {
    const game = table(GANG);
    game.day('b1 poison x', 'b2 trap z', 'y guard z');
    expect(game.day('b3 poison y', 'b4 trap z').dropped).toEqual(['b4']);
    expect(game.until('day').offer('b4', 'poison').unavailable).toBe('no-charges');
  });
});

describe('the numbers', () => {
  test('the bus starts with the season’s parts, and leaves with those that it needs', () => {
    const game = table({ eng: 'engineer', ...CROWD }, { startParts: 0, partsNeeded: 1, garage: 2 });
    expect(game.board.bus).toBe(0);
    game.day('eng install');
    expect(game.board).toMatchObject({ bus: 1, garage: 1, end: { ending: 'bus-repaired' } });
  });

  test('a bus that needs more than the book’s is not ready with eight', () => {
    const game = table(CROWD, { startParts: 7, partsNeeded: 9, garage: 1 });
    game.day('x install');
    expect(game.board).toMatchObject({ bus: 8, end: null });
  });

  test.each([1, 12])('supplies for %i days run out on the last, as the schedule foretells', (days) => {
    const game = table(CROWD, { days });
    expect(cabin.phasesAfter(game.turn.phase, game.state.setup, 8)).toHaveLength(3 * days - 1);
    while (!game.board.end) game.day();
    expect(game.board).toMatchObject({ day: days, end: { ending: 'out-of-supplies' } });
  });

  test.each([
    [1, ['x'], 'swap', ['z']],
    [3, ['x', 'y'], 'lock', ['x', 'y', 'z']],
    [3, ['x', 'y', 'b2'], 'swap', ['y', 'z', 'b2']],
  ])('with %i places and %j inside, a vote to lock means %s', (closetPlaces, closet, effect, after) => {
    const game = table(CROWD, { closetPlaces, closet, trust: { x: 4 } });
    expect(effectOfAnswer(game.board, 'lock')).toBe(effect);
    game.night('b1 vote lock');
    game.morning('b1 vote z', 'z vote z');
    expect(game.closet).toEqual(after);
  });
});

describe('hidden trust', () => {
  const SEATS = { head: 'headman', ann: 'blonde', ...CROWD };

  test('is on no board and in no news, and each player sees their own', () => {
    const game = table(SEATS, { publicTrust: false });
    const { news } = game.night('ann seduce x');
    expect(news.map(({ type }) => type)).toEqual(['ballots', 'question']);
    expect(new Set(Object.values(game.trust))).toEqual(new Set([null]));
    expect(['head', 'x', 'y'].map((name) => game.view(name).trust)).toEqual([5, 2, 3]);
    expect(table(SEATS).view('head')).not.toHaveProperty('trust');
  });

  test('leaves a day calm on which nothing else changed', () => {
    const game = table(SEATS, { publicTrust: false });
    expect(game.day('x follow y', 'y guard z').news).toEqual([{ type: 'calm' }]);
    expect(game.view('x').trust).toBe(4);
  });

  test('still weighs votes, locks up at 0 and picks who leaves', () => {
    const game = table(SEATS, { publicTrust: false, closet: ['y', 'z'], trust: { x: 1, z: 4 } });
    expect(nextToLeave(game.board)).toEqual([game.seat('y'), game.seat('z')]);
    game.night('ann seduce x');
    expect(game.closet).toEqual(['x', 'y']);
    game.morning('head vote x', 'ann vote y');
    expect(game.closet).toEqual(['y']);
  });

  test('is shown at the end, which is no news', () => {
    const game = table(SEATS, { publicTrust: false, days: 1 });
    expect(game.day('x follow y', 'y guard z').news.map(({ type }) => type)).toEqual(['ended']);
    expect(game.trust).toMatchObject({ head: 5, x: 4, y: 2 });
  });
});

describe('where silence is a vote for oneself in a release vote too', () => {
  const after = (selfVoteInRelease, ...ballots) => {
    const game = table({ head: 'headman', ...CROWD }, { selfVoteInRelease, closet: ['x'] });
    game.morning(...ballots);
    return game.closet;
  };

  test('an inmate must outweigh each of the silent', () => {
    expect(after(false, 'y vote x')).toEqual([]);
    expect(after(true, 'y vote x')).toEqual(['x']);
    expect(after(true, 'head vote x')).toEqual([]);
    expect(after(true, 'y vote x', 'z vote x')).toEqual([]);
  });

  test('a tie with one of them frees nobody', () => {
    const game = table(CROWD, { selfVoteInRelease: true, closet: ['x'] });
    expect(game.morning('y vote x').news).toContainEqual({ type: 'verdict', question: 'release', who: null });
  });

  test('the screens are told so, and the first vote is as before', () => {
    const setup = setupOf({ selfVoteInRelease: true });
    expect(silenceIn('morning', { question: 'release' }, setup)).toBe('selfVote');
    expect(silenceIn('night', { question: null }, setup)).toBe('abstain');
  });
});

test.each([
  [true, 'baddies'],
  [false, null],
])('with factShowsSide %s, the Psychologist learns a role and the side %s', (factShowsSide, side) => {
  const game = table({ psy: 'psychologist', ann: baddie('blonde'), ...CROWD }, { factShowsSide, closet: ['ann'] });
  expect(game.day('psy listen').told.psy).toEqual([{ type: 'fact', who: 'ann', role: 'blonde', side }]);
});

test.each([
  [true, [true, false, false]],
  [false, [true, false, true]],
])('with dreamcatcherLasts %s, its owner is haunted on three days running: %j', (dreamcatcherLasts, haunted) => {
  const game = table({ exo: 'exorcist', ...CROWD }, { dreamcatcherLasts });
  const days = [['x guard y', 'exo dreamcatcher x'], ['x guard z'], ['x guard b1']];
  expect(days.map((moves) => game.haunt('x', 'block').day(...moves).told.x.length > 0)).toEqual(haunted);
});
