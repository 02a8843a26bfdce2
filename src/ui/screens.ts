import type { Component } from 'svelte';
import type { Shapes } from '../engine/core';
import type { Terms } from '../room/host/terms';
import type { PlayView } from '../room/view/types';
import type { Teller } from './story/types';

export interface SetupProps<S extends Shapes> {
  setup: S['setup'];
  /** How many would be seated if the game started now. */
  players: number;
  /** Given to the host only. */
  onchange?: ((change: (setup: S['setup']) => S['setup']) => unknown) | undefined;
}

export interface PlayProps<S extends Shapes> {
  play: PlayView<S>;
  terms: Terms & { setup: S['setup'] };
}

/** All that the room's screens need from one game. */
export interface GameScreens<S extends Shapes = Shapes> {
  /** The deck and the house rules, in the lobby. */
  Setup: Component<SetupProps<S>>;
  Rules: Component;
  Play: Component<PlayProps<S>>;
  /** Who won a finished game, and who was who. */
  End: Component<{ play: PlayView<S> }>;
  /** Loads what turns a replay into its story. */
  story(): Promise<{ tell: Teller<S> }>;
  phaseName(kind: string): string;
  /** Words for what the game's `setupProblem` gave. */
  setupProblem(problem: string): string;
}

/** The room hands a game's screens only what that same game made, which the types can't follow through JSON. */
export const screensOf = <S extends Shapes>(screens: GameScreens<S>) => screens as unknown as GameScreens;
