import type { Seat } from '../../../engine/core';
import type { PlayView } from '../../../room/view/types';

/** The whole game's lines between the game master and one seat. */
export const threadOf = ({ phases }: PlayView, seat: Seat) =>
  phases.flatMap(({ threads }) => threads.filter((line) => line.with === seat));
