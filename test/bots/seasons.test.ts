import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { BADDIE_ACTIONS, cabin, SPECIAL_ROLES, versions } from '../../src/engine/cabin';
import { openingState } from '../../src/engine/cabin/deal';
import { seasons } from '../engine/cabin/setups';
import { simulate } from './command';
import { saidBy, scene, SEEDS, silent } from './scene';
import { play } from './tables';

const CALM = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };

/** The first phases of games in which the last seats are the baddies. */
function games(roles, season, people, phases) {
  const { baddieCount = 2 } = season;
  const hands = roles.map((role, i) => ({ role, side: i < roles.length - baddieCount ? 'graduates' : 'baddies' }));
  return SEEDS.map((seed) => scene(cabin, openingState({ ...CALM, ...season }, hands), people, phases, seed));
}
const classmates = (count) => Array(count).fill('classmate');

test('bots still play under rules 1', () => {
  const table = { game: versions[1], setup: cabin.defaultSetup, players: 12 };
  expect(new Set(SEEDS.map((seed) => play(table, seed).winner))).toEqual(new Set(['graduates', 'baddies']));
});

test('in any season, a bot names no role but its own, and only to claim it, once', () => {
  const claims = [];
  fc.sample(seasons, { seed: 1, numRuns: 26 }).forEach((setup, seed) => {
    play({ game: cabin, setup, players: 8 + (seed % 13) }, seed, (sight, dice) => {
      const intents = botFor('cabin').think(sight, dice);
      for (const { seat, claim } of intents.filter((intent) => intent.claim)) {
        if (!SPECIAL_ROLES.some((role) => JSON.stringify(claim).includes(role))) continue;
        // A clone doesn't know its seat's role, and bluffs.
        const role = seat === sight.seat ? sight.phases.at(-1).view.role : expect.any(String);
        expect(claim).toEqual({ kind: 'role', role });
        claims.push(`${seed} ${seat}`);
      }
      return intents;
    });
  });
  expect(claims.length).toBeGreaterThan(50);
  expect(claims).toEqual([...new Set(claims)]);
});

test('on the first night only the experts give their roles away, to share out the work', () => {
  for (const [night] of games([...SPECIAL_ROLES, ...classmates(2)], {}, {}, 1)) {
    const roles = night.claims.flatMap(({ claim }) => claim.role ?? []);
    expect(roles.sort()).toEqual(['engineer', 'scrounger']);
  }
});

test('two Scroungers take turns', () => {
  const roles = ['scrounger', 'scrounger', ...classmates(8)];
  for (const [night] of games(roles, { roles: { scrounger: 2 } }, {}, 1)) {
    const volunteers = [0, 1].filter((seat) => saidBy(night, seat).some((claim) => claim.do === 'scavenge'));
    expect(volunteers).toHaveLength(1);
  }
});

describe('a claim to a role', () => {
  const claimsBlonde = (phase) => (phase === 0 ? [{ kind: 'role', role: 'blonde' }] : []);
  /** In how many games the first morning locks up a claimant. */
  function lockUps(blondes, claimants) {
    const people = Object.fromEntries(claimants.map((seat) => [seat, claimsBlonde]));
    const played = games(classmates(14), { roles: { blonde: blondes } }, people, 2);
    return played.filter(([, { board }]) => claimants.some((seat) => board.closet.includes(seat))).length;
  }

  test('is doubted once more claim it than the season has', () => {
    expect(lockUps(1, [0, 1])).toBeGreaterThan(17);
    expect(lockUps(2, [0, 1])).toBeLessThan(9);
  });

  test('is a lie if the season has none', () => {
    expect(lockUps(0, [0])).toBe(SEEDS.length);
  });
});

test('near the season’s own goal, one of four baddies wrecks the bus and the others go after graduates', () => {
  const season = { baddieCount: 4, startParts: 2, partsNeeded: 4 };
  const gang = [16, 17, 18, 19];
  const days = games(classmates(20), season, {}, 3).map((log) => log[2]);
  for (const { actions } of days) {
    const mischief = gang.map((seat) => actions.get(seat)).filter((action) => BADDIE_ACTIONS.includes(action?.do));
    expect(mischief.filter((action) => action.do === 'sabotage')).toHaveLength(1);
    const victims = mischief.flatMap((action) => action.on ?? []);
    expect(victims.length).toBeGreaterThan(0);
    expect(victims.filter((seat) => gang.includes(seat))).toEqual([]);
    expect(victims).toEqual([...new Set(victims)]);
  }
});

test('left in peace, they repair a longer bus in a longer season, and leave a large closet mostly empty', () => {
  const season = { partsNeeded: 12, days: 14, closetPlaces: 6, publicTrust: false };
  const played = games([...SPECIAL_ROLES, ...classmates(7)], season, { 16: silent, 17: silent }, 42);
  expect(played.filter((log) => log.at(-1).board.end.winner === 'graduates').length).toBeGreaterThanOrEqual(18);
  const inmates = played.flat().map(({ board }) => board.closet.length);
  expect(inmates.reduce((sum, count) => sum + count) / inmates.length).toBeLessThan(3);
});

const GAMES = 150;

// One size from each of the preset's rows. Through the command, since games run much slower under the test runner's module loader.
test.each([8, 9, 10, 11, 12, 14, 20])(
  `with the even preset, graduates win 35% to 65% of ${GAMES} games of %i`,
  { timeout: 120_000 },
  (players) => {
    const { outcomes } = JSON.parse(
      simulate(`--game cabin --preset even --players ${players} --games ${GAMES} --json`).stdout,
    );
    expect(outcomes.graduates.rate).toBeGreaterThanOrEqual(0.35);
    expect(outcomes.graduates.rate).toBeLessThanOrEqual(0.65);
  },
);
