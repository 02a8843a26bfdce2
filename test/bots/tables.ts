import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { playGame } from '../../src/bots/sim/table';
import { draw } from '../../src/engine/core';
import { newestRules } from '../../src/engine/games';

export { GAME_IDS } from '../../src/engine/games';

/** Any table that the game can deal. */
export function anyTable(id, seed) {
  const dice = new QuickDice(seed);
  const game = newestRules(id);
  const { min, max } = game.players;
  const players = min + (seed % (max - min + 1));
  const coin = () => dice.roll(2) === 0;
  for (;;) {
    const specials = { wolf: dice.roll(5), fox: dice.roll(2), beaver: dice.roll(2), mole: dice.roll(2) };
    const setup =
      id === 'forest'
        ? { specials: coin() ? null : specials, revealRoles: coin() }
        : { baddies: draw(dice, ['roles', 'plain']), poltergeist: coin(), autoAction: coin(), revealRoles: coin() };
    if (game.setupProblem(setup, players) === null) return { game, setup, players };
  }
}

/** Plays one game, in which `think` answers for every seat. */
export function play(table, seed, think = botFor(table.game.id).think) {
  return playGame({ ...table, botAt: () => ({ think }) }, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
}
