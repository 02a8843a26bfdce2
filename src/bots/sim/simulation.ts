/** Many seeded games among bots, and what they add up to. The command and the lobby both run this. */
import { cabin, SIDES, type View as CabinView } from '../../engine/cabin';
import type { Game } from '../../engine/core';
import { forest } from '../../engine/forest';
import type { View as ForestView } from '../../engine/forest/state';
import { botFor } from '..';
import { QuickDice, stir } from '../dice';
import { randomBot } from '../random';
import { playGame, type Match } from './table';
import type { Tally } from './tally';

export interface Contest {
  game: Game;
  /** The majority first, then the side that hides. */
  sides: readonly string[];
  /** Every way in which a game can end. */
  outcomes: readonly string[];
  sideOf(view: unknown): string;
}

export const CONTESTS = {
  forest: {
    game: forest,
    sides: ['herbivores', 'predators'],
    outcomes: ['herbivores', 'predators', 'draw'],
    sideOf: (view: ForestView) => view.team,
  },
  cabin: { game: cabin, sides: SIDES, outcomes: SIDES, sideOf: (view: CabinView) => view.side },
} satisfies Record<string, Contest>;

export interface Trial {
  game: keyof typeof CONTESTS;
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
    const { game, outcomes, sideOf }: Contest = CONTESTS[trial.game];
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
