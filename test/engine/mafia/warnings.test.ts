// What the lobby warns of in a deck that can be dealt. See docs/decks.md.
import { describe, expect, test } from 'vitest';
import { Simulation } from '../../../src/bots/sim/simulation';
import { deckProblem } from '../../../src/engine/mafia/deck';
import { DECK_NAMES, NAMED_DECKS } from '../../../src/engine/mafia/named-decks';
import { deckWarnings } from '../../../src/engine/mafia/warnings';

const own = (id, fields) => ({ id, name: id, portrait: 'stranger', team: 'town', ...fields });
const able = (effect, fields = {}) => ({ abilities: [{ id: 'act', effects: [effect], ...fields }] });
const setupOf = (roles, cards = [], rules = {}) => ({ deck: { roles, cards }, ...rules });

function warnings(setup, players) {
  expect(deckProblem(setup, players)).toBeNull();
  return deckWarnings(setup, players).map(({ is, card }) => (card ? `${card.id}: ${is}` : is));
}

const winsOf = (setup, players) => new Simulation({ game: 'mafia', setup, players, seed: 1 }).play(30).wins;

test('no named deck has a warning at any of its sizes', () => {
  for (const deck of DECK_NAMES) {
    const { min, max } = NAMED_DECKS[deck].players;
    for (let players = min; players <= max; players++) expect(warnings({ deck }, players), deck).toEqual([]);
  }
});

describe('where no ballot has weight', () => {
  const mute = own('mute', { ballotWeight: 0 });
  const thug = (fields = {}) => own('thug', { team: 'mafia', ballotWeight: 0, ...fields });

  test('and nobody attacks, every game is a draw', () => {
    const setup = setupOf({ mute: 4, thug: 1 }, [mute, thug()]);
    expect(warnings(setup, 5)).toEqual(['nobody-leaves']);
    expect(winsOf(setup, 5).draw).toBe(30);
    expect(warnings(setup, 6), 'a Citizen takes the sixth seat, and votes').toEqual([]);
  });

  test('an attack that can never be made counts for nothing', () => {
    const setup = setupOf({ mute: 4, thug: 1 }, [mute, thug(able('attack', { untilNight: 1 }))]);
    expect(warnings(setup, 5)).toEqual(['nobody-leaves', 'thug: only-at-meeting']);
    expect(warnings({ ...setup, firstNight: 'full' }, 5)).toEqual(['no-exile']);
  });

  test('a card that wants exile can’t win', () => {
    const fool = own('fool', { team: 'alone', goal: 'be-exiled', ballotWeight: 0 });
    const setup = setupOf({ mute: 3, thug: 1, fool: 1 }, [mute, thug(able('attack')), fool]);
    expect(warnings(setup, 5)).toEqual(['no-exile', 'fool: exile-out-of-reach']);
  });
});

describe('a full first night', () => {
  const full = { firstNight: 'full' };

  test('ends the game before a vote if one death gives the Mafia half', () => {
    const setup = setupOf({ mafioso: 2, bodyguard: 1 }, [], full);
    expect(warnings(setup, 5)).toEqual(['over-before-day']);
    expect(winsOf(setup, 5).mafia).toBe(30);
    expect(warnings(setup, 6)).toEqual([]);
    expect(warnings({ deck: setup.deck }, 5)).toEqual([]);
  });

  test.each(['protect', 'guard'])('goes on if the Mafia’s only attack also has %s', (effect) => {
    const abilities = [{ id: 'use', effects: ['attack', effect] }];
    const meek = { id: 'meek', name: 'Meek', portrait: 'stranger', team: 'mafia', knows: 'mafia', abilities };
    expect(warnings(setupOf({ meek: 2 }, [meek], full), 5)).toEqual([]);
  });

  test.each(['doctor', 'escort', 'driver', 'vigilante', 'maniac', 'tough'])('may go on with a %s', (id) => {
    expect(warnings(setupOf({ mafioso: 2, [id]: 1 }, [own('tough', { survives: 1 })], full), 5)).toEqual([]);
  });
});

test('a lone Mason knows nobody, and nor does a spy with no Mafia', () => {
  expect(warnings(setupOf({ mafioso: 1, mason: 1 }), 6)).toEqual(['mason: knows-nobody']);
  expect(warnings(setupOf({ mafioso: 1, mason: 2 }), 6)).toEqual([]);
  expect(warnings(setupOf({ maniac: 1, spy: 1 }, [own('spy', { knows: 'mafia' })]), 6)).toEqual(['spy: knows-nobody']);
});

test('an ability for partners needs one, and a swap needs two', () => {
  const medic = (effect) => own('medic', { team: 'mafia', knows: 'mafia', ...able(effect, { target: 'partners' }) });
  const among = (mafioso, effect) => warnings(setupOf({ medic: 1, mafioso }, [medic(effect)]), 9);
  expect([among(0, 'protect'), among(1, 'protect')]).toEqual([['medic: nobody-to-name'], []]);
  expect([among(1, 'swap'), among(2, 'swap')]).toEqual([['medic: nobody-to-name'], []]);
});

test('a team check is idle while everyone shows as town', () => {
  expect(warnings(setupOf({ don: 1, detective: 1 }), 6)).toEqual(['detective: one-answer']);
  expect(warnings(setupOf({ don: 1, detective: 1, miller: 1 }), 6)).toEqual([]);
});
