// Random decks of random cards, played at random.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { noticesFor, shuffle } from '../../../src/engine/core';
import { mafia } from '../../../src/engine/mafia';
import { endingsOf } from '../../../src/engine/mafia/scoring';
import { randomSetup } from '../../support/mafia-decks';
import { diceOf } from '../dice';
import { forGames, testTheContract } from '../properties';

const setups = fc.nat().map((seed) => (players) => randomSetup(diceOf(seed), players));

testTheContract(mafia, setups);

test('every game ends, in a way that its deck allows, and someone wins unless it is a draw', () => {
  const endings = new Set();
  forGames(mafia, setups, 300, (phases, { setup }) => {
    const { after } = phases.at(-1);
    const { winner } = mafia.turn(after);
    endings.add(winner.replace(/-\d+$/, ''));
    expect(v.is(mafia.setupSchema, setup)).toBe(true);
    expect(endingsOf(after.players.map(({ card }) => card))).toContain(winner);
    if (winner !== 'draw') expect(mafia.board(after).winners).not.toEqual([]);
  });
  expect([...endings].sort()).toEqual(['draw', 'jester', 'mafia', 'maniac', 'own', 'town']);
});

test('every living seat has something to declare on every night but one of meeting', () => {
  forGames(mafia, setups, 30, (phases, { setup }) => {
    for (const { state } of phases.slice(setup.firstNight === 'full' ? 0 : 1)) {
      const { phase, awaited } = mafia.turn(state);
      const idle = awaited.filter((seat) => mafia.menu(state, seat).actions.every((offer) => offer.unavailable));
      if (phase.kind === 'night') expect(idle).toEqual([]);
    }
  });
});

/**
 * The same table with every secret changed that this seat was not told. The cards that it has not seen are dealt again,
 * those of its partners among them, and what everyone else has spent, outlived and last named is scrambled.
 */
function redealt(state, seat, dice) {
  const { partners } = mafia.view(state, seat);
  const isPublic = ({ gone }) => gone === 'exiled' || (gone && state.houseRules.revealRoles);
  const players = state.players.map((player) => ({ ...player }));
  const others = players.filter((player) => player.seat !== seat);
  for (const isPartner of [true, false]) {
    const hidden = others.filter((player) => !isPublic(player) && partners.includes(player.seat) === isPartner);
    const cards = shuffle(dice, hidden).map(({ card }) => card);
    hidden.forEach((player, i) => (player.card = cards[i]));
  }
  for (const player of others) {
    Object.assign(player, { survives: dice.roll(3), spent: ['first'], last: { do: 'first', named: [seat] } });
  }
  return { ...state, players };
}

const screenOf = (game, state, seat) =>
  JSON.stringify([game.turn(state), game.board(state), game.view(state, seat), game.menu(state, seat)]);

function searchForLeaks(game) {
  let leaks = 0;
  forGames(game, setups, 25, (phases, { seats, seed }) => {
    const dice = diceOf(seed);
    for (const { state } of phases) {
      const differs = (seat) => screenOf(game, state, seat) !== screenOf(game, redealt(state, seat, dice), seat);
      leaks += seats.filter(differs).length;
    }
  });
  return leaks;
}

test('no view, menu, board or turn changes with a secret that the seat was not told', () => {
  expect(searchForLeaks(mafia)).toBe(0);
});

test('that search finds a planted leak: a menu that spares a team which its seat doesn’t know', () => {
  function menu(state, seat) {
    const { ballot, actions } = mafia.menu(state, seat);
    const isFoe = (other) => state.players[other].card.team !== state.players[seat].card.team;
    return { ballot, actions: actions.map((offer) => ({ ...offer, on: offer.on.filter(isFoe) })) };
  }
  expect(searchForLeaks({ ...mafia, menu })).toBeGreaterThan(0);
});

test('what others did at night changes a seat’s screen only through the dead and its own notices', () => {
  let compared = 0;
  forGames(mafia, setups, 40, (phases, { seats }) => {
    for (const { state, queue, diceSeed, events, after } of phases) {
      const [{ seat: skipped } = {}] = queue;
      if (state.phase.kind !== 'night' || skipped === undefined) continue;
      const without = mafia.resolve(state, queue.slice(1), diceOf(diceSeed));
      const toldTo = (all, seat) => JSON.stringify([all.filter(({ to }) => to === 'all'), noticesFor(all, seat)]);
      for (const seat of seats) {
        if (seat === skipped || toldTo(events, seat) !== toldTo(without.events, seat)) continue;
        expect(screenOf(mafia, without.state, seat)).toBe(screenOf(mafia, after, seat));
        compared++;
      }
    }
  });
  expect(compared).toBeGreaterThan(500);
});
