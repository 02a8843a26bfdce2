import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMove, refusalOf } from '../../src/engine/core';
import { diceOf } from './dice';
import { deepFreeze, everyMove, randomGame, viaJson } from './random-play';

/** Runs `check` on whole random games, the same ones every time. A setup may be a function of the table's size. */
export function forGames(game, setups, numRuns, check) {
  const tables = fc.record({ drawn: setups, players: fc.integer(game.players), seed: fc.nat() });
  const property = fc.property(tables, ({ drawn, players, seed }) => {
    const setup = typeof drawn === 'function' ? drawn(players) : drawn;
    const seats = Array.from({ length: players }, (_, seat) => seat);
    check(randomGame(game, setup, players, seed), { setup, players, seed, seats });
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

/** What every game promises. */
export function testTheContract(game, setups) {
  test('all that a menu offers is accepted', () => {
    forGames(game, setups, 12, (phases, { seats }) => {
      for (const { state } of phases) {
        for (const seat of seats) {
          const moves = everyMove(game.menu(state, seat));
          const refused = moves.filter((move) => refusalOf(game, state, [], { seat, move }));
          if (refused.length > 0) expect.fail(`Seat ${seat} is refused ${JSON.stringify(refused)}`);
        }
      }
    });
  });

  test('only the awaited have a move, and nobody has one after the end', () => {
    forGames(game, setups, 20, (phases, { seats }) => {
      for (const { after } of phases) {
        const { awaited } = game.turn(after);
        const idle = seats.filter((seat) => !awaited.includes(seat));
        expect(idle.flatMap((seat) => everyMove(game.menu(after, seat)))).toEqual([]);
      }
      expect(checkMove(game.menu(phases.at(-1).after, 0), { vote: 0 })).toBe('no-vote');
    });
  });

  test('the same seed and declarations give the same game, and change no argument', () => {
    forGames(game, setups, 15, (phases, { setup, players, seed }) => {
      let state = game.deal(deepFreeze(setup), players, diceOf(`${seed} deal`));
      for (const { queue, diceSeed, events, after } of phases) {
        const outcome = game.resolve(deepFreeze(state), deepFreeze(queue), diceOf(diceSeed));
        expect(JSON.stringify(outcome)).toBe(JSON.stringify({ state: after, events }));
        state = outcome.state;
      }
    });
  });

  test('all that leaves the engine survives JSON', () => {
    forGames(game, setups, 4, (phases, { seats }) => {
      for (const { after, events } of phases) {
        const own = seats.map((seat) => [game.view(after, seat), game.menu(after, seat)]);
        const sent = [game.turn(after), game.board(after), own, events];
        expect(viaJson(sent)).toStrictEqual(sent);
      }
    });
  });
}
