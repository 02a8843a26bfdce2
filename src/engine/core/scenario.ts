import type { Dice } from './dice';
import type { Outcome, Shapes } from './game';
import type { Action, Choice, Declaration, Seat } from './move';

/** One value in a scenario file. A reader that finds something else throws an error that names the place. */
export interface Field {
  /** False if it is left out or null. */
  given: boolean;
  /** An object with no fields but these. One that is not given counts as empty. */
  fields<K extends string>(names: readonly K[], noun?: string): Record<K, Field>;
  /** An object's keys and values, in the file's order. One that is not given counts as empty. */
  entries(): [key: Field, value: Field][];
  /** A list. One that is not given counts as empty. */
  items(max?: number): Field[];
  oneOf<T extends string>(values: readonly T[], noun: string): T;
  shortText(maxLength: number, noun: string): string;
  integer(min: number, max: number): number;
  boolean(fallback: boolean): boolean;
  /** The seat that has this name. */
  seat(names: readonly string[]): Seat;
  /** The seats of a list of different names. */
  seats(names: readonly string[], max?: number): Seat[];
  is(text: string): boolean;
  /** Breaks the file at this place. */
  fail(cause: string): never;
}

/** The seats of a scenario, from which its game makes the opening state. */
export interface Table {
  names: string[];
  roles: Field[];
  /** One of the scenario's own fields. */
  field(name: string): Field;
  /**
   * For a game with `deck` among its `tableFields`: the scenario's deck or else the command's, read and checked by the
   * game's own reader. Undefined if there is neither.
   */
  deck(): unknown;
}

/** How one game reads scenarios and reports on them. */
export interface Staging<S extends Shapes = Shapes> {
  /** Every action of the game. */
  actions: readonly string[];
  /** The further actions that a deck's own cards bring to this table. */
  ownActions?(state: S['state']): readonly string[];
  /** What a ballot can name besides a seat. */
  answers: readonly Choice[];
  /** The fields of a scenario that only this game has. */
  tableFields: readonly string[];
  /** The field that fixes some of the dice, for each kind of phase that has one. */
  rigFields: Partial<Record<string, string>>;
  /** The kinds of phase that have no moves. One that a scenario leaves out is played with the phase before it. */
  optionalPhases?: readonly string[];

  open(table: Table): S['state'];
  /** Turns an action as scenarios write it into the one that the engine takes. */
  translate?(state: S['state'], seat: Seat, action: Action): Action;
  /** Closes a phase whose rig field is given. */
  resolveRigged?(state: S['state'], queue: Declaration[], dice: Dice, rig: Field, names: string[]): Outcome<S>;
  /** The seats whose accepted declarations were dropped when the phase resolved. */
  dropped?(outcome: Outcome<S>): Seat[];
  alive(board: S['board']): Seat[];
  /** The fields of a report that only this game has. */
  report(board: S['board'], phase: string, names: string[], state: S['state']): object;
  /** A notice with names in place of seats. */
  named(notice: S['notice'], names: string[]): unknown;
}
