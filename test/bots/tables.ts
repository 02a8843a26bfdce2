import fc from 'fast-check';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { playGame } from '../../src/bots/sim/table';
import { newestRules } from '../../src/engine/games';
import { DECK_NAMES } from '../../src/engine/mafia/named-decks';
import { seasons, setups } from '../engine/cabin/setups';
import { randomSetup } from '../support/mafia-decks';

export { GAME_IDS } from '../../src/engine/games';

/** Mostly a random deck of random cards, and otherwise a named one, under any house rules. */
function anyMafiaSetup(game, dice, players) {
  const setup = randomSetup(dice, players);
  const named = { ...setup, deck: DECK_NAMES[dice.roll(DECK_NAMES.length)] };
  return dice.roll(3) === 0 && game.setupProblem(named, players) === null ? named : setup;
}

/** Any table that the game can deal. */
export function anyTable(id, seed) {
  const dice = new QuickDice(seed);
  const game = newestRules(id);
  const { min, max } = game.players;
  const players = min + (seed % (max - min + 1));
  if (id === 'mafia') return { game, setup: anyMafiaSetup(game, dice, players), players };
  const coin = () => dice.roll(2) === 0;
  const houseRules = () =>
    coin() && { parity: coin(), secretBallot: coin(), tie: coin() ? 'runoff' : 'nobody', lastWords: coin() };
  for (;;) {
    const specials = { wolf: dice.roll(5), fox: dice.roll(2), beaver: dice.roll(2), mole: dice.roll(2) };
    const setup =
      id === 'forest'
        ? { specials: coin() ? null : specials, revealRoles: coin(), ...houseRules() }
        : fc.sample(seed % 3 === 0 ? setups : seasons, { seed, numRuns: 1, unbiased: true })[0];
    if (game.setupProblem(setup, players) === null) return { game, setup, players };
  }
}

/** Plays one game, in which `think` answers for every seat. */
export function play(table, seed, think = botFor(table.game.id).think) {
  return playGame({ ...table, botAt: () => ({ think }) }, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
}
