import { expect, test } from 'vitest';
import { ACTION_NAMES, cabin } from '../../../src/engine/cabin';
import { forGames, testTheContract } from '../properties';
import { setups } from './setups';

testTheContract(cabin, setups);

const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

test('a game ends by day 10, with trust, parts and the closet always in bounds', () => {
  const done = new Set();
  forGames(cabin, setups, 150, (phases) => {
    expect(phases.length).toBeLessThanOrEqual(30);
    expect(phases.at(-1).state.phase.kind).toBe('day');
    for (const { after, events } of phases) {
      const { bus, garage, closet, characters, end } = cabin.board(after);
      const bounds = {
        bus: within(bus, 0, 8),
        garage: within(garage, 0, 20),
        closet: closet.length <= 2 && closet.every((seat) => characters[seat].alive),
        trust: characters.every(({ trust }) => within(trust, 0, 5)),
        distrustLocks: end || cabin.turn(after).awaited.every((seat) => characters[seat].trust > 0),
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
  forGames(cabin, setups, 100, (phases) => {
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

test('a clone always has a real cloner, and each cloner at most one clone', () => {
  let seen = 0;
  forGames(cabin, setups, 100, (phases, { seats }) => {
    for (const { after } of phases) {
      const cloners = seats.map((seat) => cabin.speaker(after, seat)).filter((by, seat) => by !== null && by !== seat);
      seen += cloners.length;
      expect(cloners.map((seat) => cabin.speaker(after, seat))).toEqual([...new Set(cloners)]);
    }
  });
  expect(seen).toBeGreaterThan(0);
});
