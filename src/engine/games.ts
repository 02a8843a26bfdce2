import * as cabin from './cabin';
import type { Game, Shapes } from './core';
import type { Contest } from './core/contest';
import type { Staging } from './core/scenario';
import * as forest from './forest';
import * as mafia from './mafia';

/** What the `index.ts` of a game's folder exports. */
interface Engine<Id extends string> {
  /** All versions of its rules, the newest first. A game goes on, and is audited, by those that it was dealt under. */
  versions: readonly [Game<Shapes, Id>, ...Game<Shapes, Id>[]];
  staging: Staging;
  contest: Contest;
}

/** Each game, under its `id`. */
const REGISTERED = { forest, cabin, mafia };

export type GameId = keyof typeof REGISTERED;
export const GAME_IDS = Object.keys(REGISTERED) as GameId[];
export const ENGINES: { [Id in GameId]: Engine<Id> } = REGISTERED;

export const newestRules = (id: GameId): Game => ENGINES[id].versions[0];

/** Every version of every game that this release can run. The newest come first, so each game keeps its index. */
export const GAMES: readonly Game[] = [
  ...GAME_IDS.map(newestRules),
  ...GAME_IDS.flatMap<Game>((id) => ENGINES[id].versions.slice(1)),
];
