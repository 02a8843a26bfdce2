/** Many seeded games among bots, and what they add up to. The command and the lobby both run this. */
import { ENGINES, newestRules, type GameId } from '../../engine/games';
import { botFor } from '..';
import { QuickDice, stir } from '../dice';
import { randomBot } from '../random';
import { playGame, type Match } from './table';
import type { Tally } from './tally';

export interface Trial {
  game: GameId;
  setup: unknown;
  players: number;
  seed: number;
  /** The sides that play at random. */
  random?: readonly string[];
}

/** Game number n of a trial depends only on the seed and n, so a longer run extends a shorter one. */
export class Simulation {
  readonly tally: Tally;
  private readonly match: Match;

  constructor(private readonly trial: Trial) {
    const game = newestRules(trial.game);
    const { outcomes, sideOf } = ENGINES[trial.game].contest;
    const { setup, players, random = [] } = trial;
    const bot = botFor(game.id);
    this.match = { game, setup, players, botAt: (view) => (random.includes(sideOf(view)) ? randomBot : bot) };
    this.tally = { games: 0, wins: Object.fromEntries(outcomes.map((outcome) => [outcome, 0])), lengths: [] };
  }

  /** Plays this many more games. */
  play(games: number): Tally {
    const { tally } = this;
    for (let i = 0; i < games; i++) {
      const seed = stir(stir(1, this.trial.seed), tally.games++);
      const dice = { rules: new QuickDice(stir(seed, 1)), bots: new QuickDice(stir(seed, 2)) };
      const { winner, phase } = playGame(this.match, dice);
      if (winner) tally.wins[winner] = (tally.wins[winner] ?? 0) + 1;
      while (tally.lengths.length <= phase.number) tally.lengths.push(0);
      tally.lengths[phase.number] = (tally.lengths[phase.number] ?? 0) + 1;
    }
    return tally;
  }
}
