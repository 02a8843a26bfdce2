import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { ENGINES, newestRules } from '../../src/engine/games';
import { noticesFor } from '../../src/engine/core';
import { deepFreeze, viaJson } from '../engine/random-play';
import { anyTable, GAME_IDS, play } from './tables';

function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const inner of Object.values(value)) objectsIn(inner, found);
  return found;
}

/** Plays a game, and shows `check` each seat's first sight of each phase beside the truth. */
function watch(table, seed, check) {
  const { game } = table;
  const truth = { state: null, events: [] };
  const watched = {
    ...game,
    deal: (...args) => (truth.state = game.deal(...args)),
    resolve: (...args) => Object.assign(truth, game.resolve(...args)),
  };
  const seen = new Set();
  play({ ...table, game: watched }, seed, (sight, dice) => {
    if (!seen.has(sight.phases.at(-1))) check(sight, truth);
    seen.add(sight.phases.at(-1));
    return botFor(game.id).think(sight, dice);
  });
}

function sharedWithState(table) {
  const shared = [];
  watch(table, 1, (sight, { state }) => {
    const secret = objectsIn(state);
    shared.push(...[...objectsIn([sight.setup, sight.phases.at(-1)])].filter((one) => secret.has(one)));
  });
  return shared;
}

/** The same deal, but two players other than seat 0 have changed sides. */
function withSidesSwapped(game) {
  const deal = (...args) => {
    const state = game.deal(...args);
    const cast = state.animals ?? state.characters ?? state.players;
    const field = { forest: 'role', cabin: 'side', mafia: 'card' }[game.id];
    const holding = (...values) => cast.find((one) => one.seat > 0 && values.includes(one[field].id ?? one[field]));
    const hidden = holding('wolf', 'baddies', 'mafioso', 'don');
    const plain = holding('hare', 'graduates', 'citizen');
    [hidden[field], plain[field]] = [plain[field], hidden[field]];
    return state;
  };
  return { ...game, deal };
}

/** Seat 0 is a bot. The rest vote by their seat numbers, and pick a harmless action that depends on their side. */
function lifeOfSeatZero(game, seed) {
  const { sides, sideOf } = ENGINES[game.id].contest;
  const life = [];
  play({ game, setup: game.defaultSetup, players: 9 }, seed, (sight, dice) => {
    const now = sight.phases.at(-1);
    const { board, news, notices, view, voices } = now;
    if (sight.seat === 0) {
      const intents = botFor(game.id).think(sight, dice);
      life.push({ told: JSON.stringify([board, news, notices, view]), thought: JSON.stringify([now, intents]) });
      return intents;
    }
    const [{ seat, menu, ballot, action }] = voices;
    const vote = menu.ballot.at(-1);
    const offer = menu.actions.find((one) => one.on && ['suspect', 'guard'].includes(one.do));
    const on = offer?.on.at(sides.indexOf(sideOf(view)));
    return [
      ...(ballot === null && vote !== undefined ? [{ seat, move: { vote } }] : []),
      ...(action === null && on !== undefined ? [{ seat, move: { do: offer.do, on } }] : []),
    ];
  });
  return life;
}

/** Seat 0's sights and answers in two games that differ in a secret, for as long as it is told the same in both. */
function twoLives(game) {
  const lives = [[], []];
  for (let seed = 0; seed < 12; seed++) {
    const [one, other] = [game, withSidesSwapped(game)].map((each) => lifeOfSeatZero(each, seed));
    for (let i = 0; i < one.length && one[i].told === other[i]?.told; i++) {
      lives[0].push(one[i].thought);
      lives[1].push(other[i].thought);
    }
  }
  return lives;
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = newestRules(id);
  const bot = botFor(id);

  test('a sight is plain data, and holds only what is its own seat’s to know', () => {
    for (let seed = 0; seed < 3; seed++) {
      watch(anyTable(id, seed), seed, (sight, { state, events }) => {
        const now = sight.phases.at(-1);
        const { seat } = sight;
        expect(viaJson(now)).toStrictEqual(now);
        expect(now.view).toEqual(game.view(state, seat));
        expect(now.notices).toEqual(noticesFor(events, seat));
        for (const voice of now.voices) expect(game.speaker(state, voice.seat)).toBe(seat);
        for (const pick of now.picks) expect(game.faction(state, pick.seat) ?? 'none').toBe(game.faction(state, seat));
      });
    }
  });

  test('a sight shares no object with the state', () => {
    const table = anyTable(id, 3);
    expect(sharedWithState(table)).toEqual([]);
    const leaky = { ...game, turn: (state) => ({ ...game.turn(state), phase: state.phase }) };
    expect(sharedWithState({ ...table, game: leaky })).not.toEqual([]);
  });

  test('a bot changes nothing in its sight, and answers a frozen copy of it just the same', () => {
    for (let seed = 0; seed < 2; seed++) {
      play(anyTable(id, seed), seed, (sight, dice) => {
        const rolls = dice.roll(1e9);
        const intents = bot.think(sight, new QuickDice(rolls));
        expect(bot.think(deepFreeze(viaJson(sight)), new QuickDice(rolls))).toEqual(intents);
        return intents;
      });
    }
  });

  test('neither its sight nor its play changes with a secret that it was not told', () => {
    const [one, other] = twoLives(game);
    expect(one.length).toBeGreaterThan(20);
    expect(one).toEqual(other);
  });

  test('that search finds a planted leak: everyone sees everyone’s picks', () => {
    const [one, other] = twoLives({ ...game, faction: () => 'all' });
    expect(one).not.toEqual(other);
  });
});
