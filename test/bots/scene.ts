import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { playGame } from '../../src/bots/sim/table';

class Cut extends Error {}

/**
 * Plays the first phases from a fixed deal, and gives what was said and done in each. A seat in `people` does only
 * what its function gives for the phase's index, once; the rest are bots.
 */
export function scene(game, state, people, phases, seed) {
  const log = [];
  let claims = [];
  const done = new Set();
  const staged = {
    ...game,
    deal: () => state,
    resolve(before, queue, dice) {
      const actions = new Map(queue.filter(({ move }) => 'do' in move).map(({ seat, move }) => [seat, move]));
      const ballots = new Map(queue.filter(({ move }) => 'vote' in move).map(({ seat, move }) => [seat, move.vote]));
      const outcome = game.resolve(before, queue, dice);
      log.push({ turn: game.turn(before), claims, actions, ballots, board: game.board(outcome.state) });
      if (log.length === phases) throw new Cut();
      return outcome;
    },
  };
  function think(sight, dice) {
    const { seat } = sight;
    const now = sight.phases.at(-1);
    claims = now.claims;
    if (!people[seat]) return botFor(game.id).think(sight, dice);
    const deeds = done.has(now) ? [] : people[seat](log.length, now);
    if (deeds.length > 0) done.add(now);
    return deeds.map((deed) => ('kind' in deed ? { seat, claim: deed } : { seat, move: deed }));
  }
  const players = (state.animals ?? state.characters ?? state.players).length;
  const match = { game: staged, setup: state.setup ?? game.defaultSetup, players, botAt: () => ({ think }) };
  try {
    playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  } catch (error) {
    if (!(error instanceof Cut)) throw error;
  }
  return log;
}

export const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
export const saidBy = ({ claims }, seat) => claims.filter((line) => line.seat === seat).map(({ claim }) => claim);
export const silent = () => [];
