import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTION_NAMES, cabin, seasonOf, SPECIAL_ROLES } from '../../../src/engine/cabin';
import { diceOf } from '../dice';
import { forGames, testTheContract } from '../properties';
import { seasons } from './setups';

testTheContract(cabin, seasons);

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

test('a game ends by its last day, with trust, parts and the closet always in bounds', () => {
  const done = new Set();
  forGames(cabin, seasons, 150, (phases, { setup, players }) => {
    const season = seasonOf(setup, players);
    expect(phases.length).toBeLessThanOrEqual(3 * season.days);
    expect(phases.at(-1).state.phase.kind).toBe('day');
    for (const { after, events } of phases) {
      const { bus, garage, closet, characters, end } = cabin.board(after);
      const trustOf = (seat) => characters[seat].trust ?? cabin.view(after, seat).trust;
      const bounds = {
        bus: within(bus, 0, season.partsNeeded),
        garage: within(garage, 0, 2 * season.days),
        closet: closet.length <= season.closetPlaces && closet.every((seat) => characters[seat].alive),
        trust: characters.every((_, seat) => within(trustOf(seat), 0, 5)),
        trustShown: characters.every(({ trust }) => (trust !== null) === (season.publicTrust || end !== null)),
        distrustLocks: end || cabin.turn(after).awaited.every((seat) => trustOf(seat) > 0),
        charges: within(after.charges.poison, 0, 2) && within(after.charges['mass-trap'], 0, 1),
      };
      expect(Object.keys(bounds).filter((name) => !bounds[name])).toEqual([]);
      for (const { secret } of events) if (secret?.type === 'did') done.add(secret.do);
    }
  });
  // The random games are worth something only if they reach every action.
  expect([...done].sort()).toEqual([...ACTION_NAMES].sort());
});

test('nobody does an unchanged action to the same target twice', () => {
  const exempt = ['sabotage', 'steal', 'clone', 'recall', 'overhear', 'poison'];
  forGames(cabin, seasons, 100, (phases) => {
    const deeds = phases.flatMap(({ events }) => {
      const secrets = events.flatMap((event) => event.secret ?? []);
      const changed = secrets.filter(({ type, cause }) => type === 'changed' && cause !== 'silence');
      return secrets
        .filter((secret) => secret.type === 'did' && !exempt.includes(secret.do))
        .filter((secret) => !changed.some(({ who }) => who === secret.who))
        .map((secret) => `${secret.do.endsWith('trap') ? 'baddies' : secret.who} ${secret.do} ${secret.on}`);
    });
    expect(new Set(deeds).size).toBe(deeds.length);
  });
});

test('a deal has the season’s baddies, and no more of a role than its deck', () => {
  const tables = fc.tuple(seasons, fc.integer(cabin.players), fc.nat());
  for (const [setup, players, seed] of fc.sample(tables, { seed: 1, numRuns: 200 })) {
    const { roles, baddieCount, baddies } = seasonOf(setup, players);
    const { characters } = cabin.deal(setup, players, diceOf(seed));
    const counts = SPECIAL_ROLES.map((role) => characters.filter((one) => one.role === role).length);
    expect(characters.filter(({ side }) => side === 'baddies')).toHaveLength(baddieCount);
    expect(SPECIAL_ROLES.filter((role, i) => counts[i] > roles[role])).toEqual([]);
    expect(sum(counts)).toBe(Math.min(sum(Object.values(roles)), players - (baddies === 'plain' ? baddieCount : 0)));
  }
});

test('no trap is set twice for one victim, whatever became of the first', () => {
  forGames(cabin, seasons, 40, (phases) => {
    const victims = phases.flatMap(({ events }) => {
      const secrets = events.flatMap((event) => event.secret ?? []);
      const dropped = secrets.filter(({ type }) => type === 'dropped').map(({ who }) => who);
      return secrets.flatMap(({ who, move }) => (move?.do === 'trap' && !dropped.includes(who) ? move.on : []));
    });
    expect(victims).toEqual([...new Set(victims)]);
  });
});

test('a clone always has a real cloner, and each cloner at most one clone', () => {
  let seen = 0;
  forGames(cabin, seasons, 100, (phases, { seats }) => {
    for (const { after } of phases) {
      const cloners = seats.map((seat) => cabin.speaker(after, seat)).filter((by, seat) => by !== null && by !== seat);
      seen += cloners.length;
      expect(cloners.map((seat) => cabin.speaker(after, seat))).toEqual([...new Set(cloners)]);
    }
  });
  expect(seen).toBeGreaterThan(0);
});
