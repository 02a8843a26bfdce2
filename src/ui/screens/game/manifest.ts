import type { Game } from '../../../engine/core';
import type { GameId } from '../../../engine/games';
import type { GameScreens } from './screens';

/** What the app knows of a game before loading it. Every manifest comes with the home screen, so keep it light. */
export interface GameManifest<Id extends GameId = GameId> {
  /** Also the `data-theme` that gives an element the game's colours and typeface. */
  id: Id;
  /** In the current language. */
  readonly words: { title: string; subtitle?: string; blurb: string; facts: string };
  /** The picture above its lobby. */
  scene: string;
  /** The picture on its button on the home screen. */
  mascot: string;
  /** Loads every version of its rules, the newest first. */
  rules: () => Promise<readonly Game[]>;
  screens: () => Promise<GameScreens>;
}

export type GameManifests = { [Id in GameId]: GameManifest<Id> };
