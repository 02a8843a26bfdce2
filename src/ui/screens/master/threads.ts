import type { Seat } from '../../../engine/core';
import type { PlayView } from '../../../room/view/types';
import { MASTER } from '../../../room/wire/post';
import { draftOf } from '../../app/draft';

/** The whole game's lines between the game master and one seat. */
export const threadOf = ({ phases }: PlayView, seat: Seat) =>
  phases.flatMap(({ threads }) => threads.filter((line) => line.with === seat));

const heardFrom = (play: PlayView, seat: Seat) => threadOf(play, seat).filter(({ by }) => by !== MASTER).length;
const readIn = (room: string, play: PlayView, seat: Seat) => draftOf(room, `thread-read/${play.id}/${seat}`, '0');

export const unreadBySeat = (room: string, play: PlayView) =>
  play.names.map((_, seat) => Math.max(0, heardFrom(play, seat) - Number(readIn(room, play, seat).text)));

export function markRead(room: string, play: PlayView, seat: Seat): void {
  readIn(room, play, seat).text = String(heardFrom(play, seat));
}
