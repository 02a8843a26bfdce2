import { expect, test } from 'vitest';
import { BADDIE_ACTIONS, cabin, SPECIAL_ROLES } from '../../src/engine/cabin';
import { openingState } from '../../src/engine/cabin/deal';
import { saidBy, scene, SEEDS, silent } from './scene';

const seat = Object.fromEntries(SPECIAL_ROLES.map((role, i) => [role, i]));
const BADDIES = [seat.survivalist, seat.exorcist];
const [BADDIE, PARTNER] = BADDIES;
const idleBaddies = { [BADDIE]: silent, [PARTNER]: silent };
const CALM = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };

function games(people, phases, start = {}, seeds = SEEDS) {
  const hands = SPECIAL_ROLES.map(
    (role, i) => ({ role, side: BADDIES.includes(i) ? 'baddies' : 'graduates' }) as const,
  );
  return seeds.map((seed) => scene(cabin, { ...openingState(CALM, hands), ...start }, people, phases, seed));
}
const doing = ({ actions }, name) => [...actions].filter(([, action]) => action.do === name).map(([who]) => who);
const accuse = (who) => ({ kind: 'checked', seat: who, side: 'baddies' });
/** A person who does this every day on which they are free. */
const daily =
  (name) =>
  (_, { voices }) =>
    voices[0].menu.actions.some((offer) => offer.do === name && !offer.unavailable) ? [{ do: name }] : [];

test('left in peace, the graduates share out the work and repair the bus, the experts first', () => {
  const played = games(idleBaddies, 30);
  expect(played.filter((log) => log.at(-1).board.end.winner === 'graduates').length).toBeGreaterThanOrEqual(18);
  for (const [night] of played) {
    expect(saidBy(night, seat.scrounger)).toContainEqual({ kind: 'plan', do: 'scavenge' });
    expect(saidBy(night, seat.engineer)).toContainEqual({ kind: 'plan', do: 'install' });
  }
});

test('a job that a person has promised is left to them', () => {
  const person = (phase) => (phase === 0 ? [{ kind: 'plan', do: 'scavenge' }] : []);
  const played = games({ ...idleBaddies, [seat.scrounger]: person }, 3);
  const free = played.filter(([, morning]) => !morning.board.closet.includes(seat.scrounger));
  expect(free.length).toBeGreaterThan(5);
  for (const [, , day] of free) expect(doing(day, 'scavenge')).toEqual([]);
  expect(free.filter(([, , day]) => doing(day, 'install').length === 1).length).toBeGreaterThan(free.length - 3);
});

test('whoever a person says they have caught is locked up, and kept there', () => {
  const person = (phase) => (phase === 0 ? [{ kind: 'role', role: 'paranoid' }, accuse(BADDIE)] : []);
  for (const log of games({ ...idleBaddies, [seat.paranoid]: person }, 8)) {
    expect(log.slice(1).map(({ board }) => board.closet.includes(BADDIE))).not.toContain(false);
  }
});

test('a sleuth who catches a saboteur says so, and accuses nobody else', () => {
  const seeds = Array.from({ length: 60 }, (_, seed) => seed);
  const accused = games({ ...idleBaddies, [BADDIE]: daily('sabotage') }, 9, {}, seeds).map((log) =>
    log.flatMap(({ claims }) => claims.filter(({ claim }) => claim.side === 'baddies').map(({ claim }) => claim.seat)),
  );
  expect(accused.filter((seats) => seats.includes(BADDIE)).length).toBeGreaterThan(seeds.length / 2);
  expect(accused.flat().filter((who) => !BADDIES.includes(who))).toEqual([]);
});

test('with the bus nearly ready, one baddie wrecks it while the other goes after a graduate', () => {
  const bothFree = games({}, 3, { bus: 6 }).filter(
    ([, { board }]) => !BADDIES.some((one) => board.closet.includes(one)),
  );
  expect(bothFree.length).toBeGreaterThan(10);
  for (const [, , day] of bothFree) {
    expect(doing(day, 'sabotage')).toHaveLength(1);
    for (const action of BADDIES.map((one) => day.actions.get(one))) {
      expect(BADDIE_ACTIONS).toContain(action.do);
      expect(BADDIES).not.toContain(action.on);
    }
  }
});

test('and if its partner, a person, does something else, the bot sees to the bus', () => {
  const days = games({ [PARTNER]: daily('steal') }, 3, { bus: 6 }).map((log) => log[2]);
  const bothActed = days.filter(({ actions }) => BADDIES.every((one) => actions.has(one)));
  expect(bothActed.length).toBeGreaterThan(5);
  for (const day of bothActed) expect(doing(day, 'sabotage')).toEqual([BADDIE]);
});
