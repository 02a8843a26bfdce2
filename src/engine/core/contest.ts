import type { Outcome, Shapes } from './game';

/** A command-line option of the simulator. */
export interface SetupOption {
  /** What the help calls its value. An option without one is a flag. */
  value?: string;
  /** Lines of help. */
  help: readonly string[];
}

/** The options that the simulator was given. A check that fails throws an error that is shown to the user. */
export interface GivenOptions {
  has(name: string): boolean;
  text(name: string): string | undefined;
  whole(what: string, text: string, min: number, max: number): number;
  oneOf<T extends string>(what: string, text: string, values: readonly T[]): T;
  /** The deck in a file or a link, read and checked by the game's own reader. `hint` follows "there is no such file". */
  deckAt(place: string, hint: string): unknown;
  refuse(message: string): never;
}

/** Something that may happen in a game. The simulator reports the share of games in which it does. */
export interface Incident<S extends Shapes = Shapes> {
  /** Ends the sentence "In 60% of games …". */
  text: string;
  /** Asked as each phase closes, until it says yes. */
  hasHappened(outcome: Outcome<S>): boolean;
}

/** How the simulator sets up and scores one game. */
export interface Contest<S extends Shapes = Shapes> {
  /** The majority, then the side that hides, then any others. */
  sides: readonly [string, string, ...string[]];
  /** Every way in which a game with this setup can end. */
  outcomes(setup: S['setup'], players: number): readonly string[];
  sideOf(view: S['view']): string;
  /** Each under its name in the JSON report. */
  incidents?: Record<string, Incident<S>>;

  defaultPlayers: number;
  /**
   * The options that only this game has. Every game also takes `reveal-roles`.
   * A game that lists `uniform` can be played by the simulator's uniform players in place of its bots.
   */
  options: Record<string, SetupOption>;
  setupFrom(given: GivenOptions, players: number): S['setup'];
  /** A setup as a report shows it. */
  describe(setup: S['setup'], players: number): object;
}
