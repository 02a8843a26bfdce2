import type { MemberView, RoomView } from '../../room/view/types';
import { isolated, listOf } from '../locales/format';

/** The other members who are people on devices of their own: no bots, and no dealers. */
export const otherPeople = ({ members }: RoomView) =>
  members.filter(({ isMe, lodger, dealer }) => !isMe && !lodger && !dealer);

/**
 * Whether a member is known to be offline. During a game presence is reported by seat, and only for the seats that are
 * still in it. Some games hide it, which leaves `online` empty.
 */
export function isAway({ stage }: RoomView, { online, seat }: MemberView): boolean {
  if (stage.kind !== 'play' || seat === null || stage.play.now.turn.winner) return !online;
  const { awaited, speakers } = stage.play.now.turn;
  return [...awaited, ...speakers].includes(seat) && stage.play.online.length > 0 && !stage.play.online.includes(seat);
}

/** The people with no phone of their own, who play on the host's. */
export const sharersOf = ({ members }: RoomView) => members.filter(({ lodger }) => lodger === 'person');

/** Empty if there are none. */
export const namesOfSharers = (view: RoomView) => listOf(sharersOf(view).map(({ name }) => isolated(name)));
