/**
 * Two searches for a leak. One rewrites all that a seat doesn't know, which catches a view or menu that reads a secret.
 * The other plays on from two games that differ in one secret, which catches a secret that was first copied into
 * something the seat may see. Each is also shown to catch leaks planted for the purpose.
 */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ABILITIES, cabin, DAY_ACTIONS, ROLES, SIDES } from '../../../src/engine/cabin';
import { resolve } from '../../../src/engine/cabin/resolve';
import { draw, enqueue, newsIn, noticesFor, refusalOf, shuffle } from '../../../src/engine/core';
import { diceOf } from '../dice';
import { forGames } from '../properties';
import { viaJson } from '../random-play';
import { seasons, setups } from './setups';

const engine = { ...cabin, resolve };
const anySetup = fc.oneof(setups, seasons);
const hidingTrust = seasons.map((setup) => ({ ...setup, publicTrust: false }));
const LEAK = 'A secret leaked';

/** All that the player dealt this seat is shown, a clone's menu included. */
function screenOf(game, state, seat) {
  const voices = state.characters.map((one) => one.seat).filter((one) => game.speaker(state, one) === seat);
  const menus = voices.map((one) => game.menu(state, one));
  return JSON.stringify([
    game.turn(state),
    game.board(state),
    game.view(state, seat),
    game.faction(state, seat),
    menus,
  ]);
}

function expectSameScreen(game, one, other, seat) {
  const [a, b] = [one, other].map((state) => screenOf(game, state, seat));
  if (a !== b) expect(JSON.parse(a), LEAK).toEqual(JSON.parse(b));
}

/** A state in which everything that this seat has not been told is different. */
function rewritten(original, seat, dice) {
  const state = viaJson(original);
  const me = state.characters[seat];
  const seats = state.characters.map((one) => one.seat);
  const coin = () => dice.roll(2) === 0;
  const some = (items) => shuffle(dice, items.slice(0, 3)).concat(draw(dice, items));
  const uses = () => DAY_ACTIONS.filter(coin).map((action) => ({ do: action, on: draw(dice, seats) }));
  const lenders = me.role === 'actress' ? state.today.voters.map((all) => all.findLast((one) => one !== seat)) : [];
  const strangers = state.characters.filter((one) => one !== me && one.cloner !== seat);

  for (const one of state.characters) {
    one.spent = uses();
    one.deeds = [{ day: 1, do: draw(dice, DAY_ACTIONS), on: null }];
    one.dreamcatcher = coin();
    one.poison = coin() ? { due: state.phase.number, by: 0 } : null;
    one.lastVisit &&= { trapped: coin() };
    if (one === me) continue;
    Object.assign(one, { tried: uses(), unsure: some(DAY_ACTIONS), lost: some(ABILITIES), traits: {} });
    Object.assign(one, { snapReturns: dice.roll(12), lastVisit: coin() ? { trapped: true } : null });
    if (!state.season.publicTrust) one.trust = dice.roll(6);
    if (one.life === 'dead' && state.setup.revealRoles) continue;
    if (!lenders.includes(one.seat)) one.role = draw(dice, ROLES);
    if (me.side === 'graduates') one.side = draw(dice, SIDES);
  }
  for (const one of strangers.filter(({ life, inCloset }) => life !== 'dead' && !inCloset)) {
    Object.assign(one, coin() ? { life: 'real', cloner: null } : { life: 'clone', cloner: draw(dice, strangers).seat });
  }
  if (me.side === 'graduates') state.charges = { 'mass-trap': dice.roll(2), poison: dice.roll(3) };
  state.massTrap = coin() ? { room: draw(dice, seats), due: state.phase.number, by: 0 } : null;
  state.today.expelled = seats.filter(coin).map((who) => ({ who, by: 0 }));
  state.today.scared = seats.filter(coin);
  state.today.fortified = seats.filter(coin).map((room) => ({ room, by: 0 }));
  state.today.warded = ['bus', 'garage'].filter(coin);
  state.today.loans = [{ borrower: draw(dice, seats), lender: draw(dice, seats) }];
  return state;
}

/** The dice of the searches are rolled too often for a cryptographic stream. */
function quickDice(seed) {
  let x = (seed % 2147483646) + 1;
  return { roll: (faces) => Math.floor(((x = (x * 48271) % 2147483647) / 2147483647) * faces) };
}

function searchByRewriting(game, tables = anySetup, games = 10) {
  forGames(game, tables, games, (phases, { seats, seed }) => {
    const dice = quickDice(seed);
    for (const { state } of phases) {
      for (const seat of seats) expectSameScreen(game, state, rewritten(state, seat, dice), seat);
    }
  });
}

/** What a seat learns from a phase by the rules. While this is the same in two games, so must its screen be. */
function lessonOf({ state, events }, queue, seat) {
  const isBaddie = (one) => state.characters[one].side === 'baddies';
  const known = queue.filter((other) => other.seat === seat || (isBaddie(seat) && isBaddie(other.seat)));
  // With no automatic action to say so, a dropped repeat still shows in a cooldown that didn't start.
  const dropped =
    !state.setup.autoAction && events.some(({ secret }) => secret?.type === 'dropped' && secret.who === seat);
  const own = [isBaddie(seat) && state.charges, state.characters[seat].trust];
  return JSON.stringify([known, newsIn(events), noticesFor(events, seat), own, dropped]);
}

/** The phase with one secret of this seat's changed: its target, its kind, a scare, or a redirect. */
function twist(phase, seat, dice) {
  const { state, queue } = phase;
  if (state.phase.kind === 'night') return { state, queue: shuffleActions(queue, dice) };
  const scared = { ...state, today: { ...state.today, scared: [...state.today.scared, seat] } };
  return draw(dice, [
    { state, queue, roll: { on: seat, effect: 'target' } },
    { state, queue, roll: { on: seat, effect: 'action' } },
    { state, queue, roll: { on: seat, effect: 'block' } },
    { state: scared, queue },
  ]);
}

const shuffleActions = (queue, dice) => [
  ...queue.filter(({ move }) => 'vote' in move),
  ...shuffle(
    dice,
    queue.filter(({ move }) => 'do' in move),
  ),
];

const legalPart = (game, state, queue) =>
  queue.reduce((kept, next) => (refusalOf(game, state, kept, next) ? kept : enqueue(kept, next)), []);

function searchByTwins(game) {
  let compared = 0;
  forGames(game, anySetup, 18, (phases, { seats, seed }) => {
    const dice = quickDice(seed);
    for (const [start, phase] of phases.entries()) {
      if (phase.state.phase.kind === 'morning') continue;
      for (const victim of shuffle(dice, seats).slice(0, 3)) {
        let twin = twist(phase, victim, dice);
        let fooled = seats;
        for (const { queue, diceSeed, events, after } of phases.slice(start, start + 4)) {
          const twinQueue = twin.queue ?? legalPart(game, twin.state, queue);
          const outcome = game.resolve(twin.state, twinQueue, diceOf(diceSeed), twin.roll);
          fooled = fooled.filter(
            (seat) => lessonOf(outcome, twinQueue, seat) === lessonOf({ state: after, events }, queue, seat),
          );
          if (fooled.length === 0 || outcome.state.ending) break;
          for (const seat of fooled) expectSameScreen(game, after, outcome.state, seat);
          compared += Number(fooled.includes(victim) && JSON.stringify(after) !== JSON.stringify(outcome.state));
          twin = { state: outcome.state };
        }
      }
    }
  });
  return compared;
}

test('no screen changes when all that its seat was not told is rewritten', () => searchByRewriting(engine));

test('where trust is hidden, no screen changes with another’s', () => searchByRewriting(engine, hidingTrust, 4));

test('no screen differs between two games in which its seat was told the same', () => {
  expect(searchByTwins(engine)).toBeGreaterThan(200);
});

describe('the searches find a planted leak', () => {
  const leaked = expect.objectContaining({ message: expect.stringContaining(LEAK) });
  const knowingTheTruth = (state) => ({
    ...state,
    characters: state.characters.map((one) => ({ ...one, tried: one.spent })),
  });
  const real = (state, seats) => seats.filter((seat) => state.characters[seat].life === 'real');

  test.each(
    Object.entries({
      'a menu that shows what is really spent': { menu: (state, seat) => cabin.menu(knowingTheTruth(state), seat) },
      'a turn that awaits no clone': {
        turn: (state) => ({ ...cabin.turn(state), speakers: real(state, cabin.turn(state).speakers) }),
      },
      'a view that drops a cloned partner': {
        view: (state, seat) => ({ ...cabin.view(state, seat), baddies: real(state, cabin.view(state, seat).baddies) }),
      },
      'a view that warns of poison': {
        view: (state, seat) => ({ ...cabin.view(state, seat), ill: state.characters[seat].poison !== null }),
      },
    }),
  )('%s', (_, leak) => {
    expect(() => searchByRewriting({ ...engine, ...leak })).toThrow(expect.objectContaining({ cause: leaked }));
  });

  test('a board that lists the closet by hidden trust', () => {
    const board = (state) => {
      const { closet, ...rest } = cabin.board(state);
      return { ...rest, closet: closet.toSorted((a, b) => state.characters[a].trust - state.characters[b].trust) };
    };
    expect(() => searchByRewriting({ ...engine, board }, hidingTrust)).toThrow(
      expect.objectContaining({ cause: leaked }),
    );
  });

  test('a phase that copies what is really spent into what the player believes', () => {
    const leaky = (...args) => {
      const { state, events } = resolve(...args);
      return { state: knowingTheTruth(state), events };
    };
    expect(() => searchByTwins({ ...engine, resolve: leaky })).toThrow(expect.objectContaining({ cause: leaked }));
  });
});
