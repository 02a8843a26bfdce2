import { expect, test } from 'vitest';
import { forest } from '../../src/engine/forest';
import { openingState } from '../../src/engine/forest/state';
import { saidBy, scene, SEEDS, silent } from './scene';

const [MOLE, WOLF, MATE, FOX, BEAVER, HARE] = [0, 1, 2, 3, 4, 5];
const ROLES = ['mole', 'wolf', 'wolf', 'fox', 'beaver', 'hare', 'hare', 'hare', 'hare'] as const;
const games = (people, phases, seeds = SEEDS) =>
  seeds.map((seed) => scene(forest, openingState(ROLES, false), people, phases, seed));
const accuse = (seat) => ({ kind: 'checked', seat, side: 'predators' });
const quietPredators = { [WOLF]: silent, [MATE]: silent, [FOX]: silent };

test('the Mole speaks up when he has found a predator, who is then exiled', () => {
  const lucky = games(quietPredators, 2).filter(([night]) => [WOLF, MATE, FOX].includes(night.actions.get(MOLE).on));
  expect(lucky.length).toBeGreaterThan(2);
  for (const [night, day] of lucky) {
    const { on } = night.actions.get(MOLE);
    const vote = { kind: 'suspect', seat: on, because: { kind: 'my-check' } };
    expect(saidBy(day, MOLE).slice(0, 3)).toEqual([{ kind: 'role', role: 'mole' }, accuse(on), vote]);
    expect(day.board.animals[on].gone).toBe('exiled');
  }
});

test('he never digs twice in one place', () => {
  for (const log of games(quietPredators, 5)) {
    const dug = log.flatMap(({ actions }) => actions.get(MOLE)?.on ?? []);
    expect(dug).toEqual([...new Set(dug)]);
  }
});

test('a person who reports a check is believed, and that night is hunted by the pack and tended by the Beaver', () => {
  const people = { [MOLE]: (phase) => (phase === 1 ? [accuse(FOX), { vote: FOX }] : []), [FOX]: silent };
  for (const [, day, night] of games(people, 3)) {
    expect(day.board.animals[FOX].gone).toBe('exiled');
    expect([WOLF, MATE, BEAVER].map((seat) => night.actions.get(seat).on)).toEqual([MOLE, MOLE, MOLE]);
  }
});

test('a false Mole is exiled the day after his victim turns out to be a Hare', () => {
  const lie = (phase) => (phase === 1 ? [accuse(HARE), { vote: HARE }] : []);
  for (const [, day, , nextDay] of games({ ...quietPredators, [MOLE]: silent, [WOLF]: lie }, 4)) {
    expect(day.board.animals[HARE].gone).toBe('exiled');
    expect(nextDay.board.animals[WOLF].gone).toBe('exiled');
  }
});

test('an accused wolf sometimes claims to be the Mole himself, and never owns up', () => {
  const said = games({ [MOLE]: (phase) => (phase === 1 ? [accuse(WOLF)] : []) }, 2).map(([, day]) => saidBy(day, WOLF));
  expect(said.flat()).toContainEqual(accuse(MOLE));
  expect(new Set(said.flat().flatMap(({ role }) => role ?? []))).toEqual(new Set(['mole', 'hare']));
});

test('a wolf follows the prey that a person in its pack picks', () => {
  const person = (phase, { voices }) => (phase === 2 ? [{ do: 'eat', on: voices[0].menu.actions[0].on.at(-1) }] : []);
  const nights = games({ [WOLF]: person }, 3).map((log) => log[2].actions);
  const together = nights.filter((actions) => actions.has(WOLF) && actions.has(MATE));
  expect(together.length).toBeGreaterThan(5);
  for (const actions of together) expect(actions.get(MATE)).toEqual(actions.get(WOLF));
});

test('a person’s suspicion and ballot sway the table', () => {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const exiles = (person) => games({ [HARE]: person }, 2, seeds).filter(([, day]) => day.board.animals[8].gone).length;
  const pressing = (phase) => (phase === 1 ? [{ kind: 'suspect', seat: 8 }, { vote: 8 }] : []);
  expect(exiles(pressing)).toBeGreaterThan(exiles(silent) + 0.15 * seeds.length);
});
