import type { RoomView } from '../../../room/view/types';
import { room as t } from '../../locales/room';

/** The authors of talk outside a game, indexed by a line's `by`. */
export const authorsOf = ({ members, left }: RoomView) => [
  ...members.map(({ name }) => name),
  ...left.map(({ name }) => t.whoLeft(name)),
];
