/** Many seeded games among bots, and what they add up to. The command and the lobby both run this. */
import type { Outcome, Shapes } from '../../engine/core';
import type { Incident } from '../../engine/core/contest';
import { ENGINES, newestRules, type GameId } from '../../engine/games';
import { botFor } from '..';
import { QuickDice, stir } from '../dice';
import { randomBot } from '../random';
import { playGame, type ClosedPhase, type Match } from './table';
import type { Tally } from './tally';
import { isUnanimous } from './unanimity';
import { uniformPlayer } from './uniform';

export interface Trial {
  game: GameId;
  setup: unknown;
  players: number;
  seed: number;
  /** The sides that play at random. */
  random?: readonly string[];
  /** Set if uniform players take the bots' place. */
  uniform?: boolean;
}

/** Game number n of a trial depends only on the seed and n, so a longer run extends a shorter one. */
export class Simulation {
  readonly tally: Tally;
  private readonly match: Match;
  private readonly incidents: [string, Incident][];
  /** The incidents of the game being played. */
  private readonly happened = new Set<string>();

  constructor(private readonly trial: Trial) {
    const game = newestRules(trial.game);
    const { outcomes, sideOf, incidents = {} } = ENGINES[trial.game].contest;
    const { setup, players, random = [] } = trial;
    const bot = trial.uniform ? uniformPlayer : botFor(game.id);
    const botAt = (view: unknown) => (random.includes(sideOf(view)) ? randomBot : bot);
    this.match = { game, setup, players, botAt, onClose: (phase, outcome) => this.count(phase, outcome) };
    const zeros = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, 0]));
    this.incidents = Object.entries(incidents);
    this.tally = {
      games: 0,
      wins: zeros(outcomes(setup, players)),
      lengths: [],
      firstVotes: {},
      incidents: zeros(Object.keys(incidents)),
    };
  }

  private count({ turn, isVote, queue }: ClosedPhase, outcome: Outcome<Shapes>): void {
    const { firstVotes, incidents } = this.tally;
    if (isVote && turn.phase.number === 1) {
      const count = (firstVotes[turn.phase.kind] ??= { votes: 0, unanimous: 0 });
      count.votes++;
      if (isUnanimous(queue)) count.unanimous++;
    }
    for (const [name, incident] of this.incidents) {
      if (this.happened.has(name) || !incident.hasHappened(outcome)) continue;
      this.happened.add(name);
      incidents[name] = (incidents[name] ?? 0) + 1;
    }
  }

  /** Plays this many more games. */
  play(games: number): Tally {
    const { tally } = this;
    for (let i = 0; i < games; i++) {
      const seed = stir(stir(1, this.trial.seed), tally.games++);
      const dice = { rules: new QuickDice(stir(seed, 1)), bots: new QuickDice(stir(seed, 2)) };
      this.happened.clear();
      const { winner, phase } = playGame(this.match, dice);
      if (winner) tally.wins[winner] = (tally.wins[winner] ?? 0) + 1;
      while (tally.lengths.length <= phase.number) tally.lengths.push(0);
      tally.lengths[phase.number] = (tally.lengths[phase.number] ?? 0) + 1;
    }
    return tally;
  }
}
