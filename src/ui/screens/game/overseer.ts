import type { Seat, Shapes } from '../../../engine/core';
import type { Ink, StoryLine } from './story';
import type { TableInfo } from './table-info';

export interface SeatFacts {
  /** The colour of its side. */
  ink: Ink;
  /** Really out of the game, whatever the table is shown. */
  isOut: boolean;
  /** A few words each, such as "in the closet". */
  tags: string[];
}

/** How one game's hidden state is put into words for its game master. */
export interface Overseer<S extends Shapes = Shapes> {
  seat(table: TableInfo<S>, state: S['state'], seat: Seat): SeatFacts;
  /** What has been set going and has yet to take effect, the deadliest first. */
  pending(table: TableInfo<S>, state: S['state']): StoryLine[];
}
