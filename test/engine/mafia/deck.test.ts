import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mafia } from '../../../src/engine/mafia';
import { SHIPPED_CARDS } from '../../../src/engine/mafia/cards';
import { cardsFor } from '../../../src/engine/mafia/deck';
import { cardFaults, deckFaults } from '../../../src/engine/mafia/faults';
import { DECK_NAMES, NAMED_DECKS } from '../../../src/engine/mafia/named-decks';
import { diceOf, expectOdds, sample } from '../dice';
import { able, card } from './table';

const isValid = (deck) => v.is(mafia.setupSchema, { deck });

test('each of the 19 cards that ship is one that a table could have made', () => {
  const cards = SHIPPED_CARDS.map((shipped) => ({ ...shipped, id: `my-${shipped.id}`, name: 'Mine' }));
  expect(cards).toHaveLength(19);
  expect(isValid({ roles: {}, cards })).toBe(true);
});

test.each(DECK_NAMES)('the deck %s can be dealt to exactly the tables that it suits', (deck) => {
  const { min, max } = NAMED_DECKS[deck].players;
  for (let players = 4; players <= 20; players++) {
    expect(mafia.setupProblem({ deck }, players)).toBe(players < min || players > max ? 'wrong-size' : null);
  }
});

test('the classic is a Detective, a Don, two Mafiosi and six Citizens', () => {
  const ids = cardsFor({ deck: 'classic' }, 10).map(({ id }) => id);
  expect(ids).toEqual([...Array(6).fill('citizen'), 'detective', 'mafioso', 'mafioso', 'don']);
});

test.each([
  [{ mafioso: 1, citizen: 5 }, 'too-many-cards'],
  [{ jester: 1, detective: 1 }, 'no-threat'],
  [{ mafioso: 2, maniac: 3 }, 'no-town'],
  [{ mafioso: 3 }, 'mafia-at-half'],
  [{ maniac: 1 }, null],
  [{ mafioso: 2, citizen: 1, don: 0 }, null],
])('%j for five: %s', (roles, problem) => {
  expect(mafia.setupProblem({ deck: { roles } }, 5)).toBe(problem);
});

test('a deal is fair, and owes nothing to the order in which a deck lists its roles', () => {
  const roleAt = (roles, seed) => mafia.view(mafia.deal({ deck: { roles } }, 4, diceOf(seed)), 0).role;
  const counts = sample(400, (seed) => roleAt({ don: 1, doctor: 1 }, seed));
  expectOdds(counts, { citizen: 2, don: 1, doctor: 1 });
  expect(sample(400, (seed) => roleAt({ doctor: 1, don: 1 }, seed))).toEqual(counts);
});

test.each([
  ['goal-missing', card({ team: 'alone' })],
  ['goal-with-team', card({ goal: 'survive' })],
  ['effect-twice', able({ effects: ['attack', 'attack'] })],
  ['swap-with-others', able({ effects: ['swap', 'attack'] })],
  ['block-and-redirect', able({ effects: ['block', 'redirect'] })],
  ['as-without-disguise', able({ effects: ['block'], as: 'town' })],
  ['joint-not-attack', able({ effects: ['attack', 'block'], joint: true })],
  ['swap-of-self', able({ effects: ['swap'], target: 'self' })],
  ['no-partners', able({ effects: ['protect'], target: 'partners' })],
  ['no-night', able({ effects: ['protect'], nights: 'even', untilNight: 1 })],
  ['id-taken', card({ abilities: [1, 2].map(() => ({ id: 'use', effects: ['block'] })) })],
])('a card with the fault %s is no part of a setup', (cause, faulty) => {
  expect(cardFaults(faulty).map((fault) => fault.cause)).toEqual([cause]);
  expect(isValid({ roles: {}, cards: [faulty] })).toBe(false);
});

test('a deck’s faults name their place', () => {
  expect(deckFaults({ roles: { ghost: 1 }, cards: [card({ id: 'don' }), card({}), card({})] })).toEqual([
    { cause: 'id-taken', path: ['cards', 0, 'id'] },
    { cause: 'id-taken', path: ['cards', 2, 'id'] },
    { cause: 'unknown-card', path: ['roles', 'ghost'] },
  ]);
});

test.each(['town', 'draw', 'suspect', 'constructor', '__proto__', 'Witch', '1st'])('"%s" is no id', (id) => {
  expect(isValid({ roles: {}, cards: [card({ id })] })).toBe(false);
  expect(isValid({ roles: JSON.parse(`{"${id}": 1}`) })).toBe(false);
});
