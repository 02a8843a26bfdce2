import type { Seat } from '../../core';
import { changeTrust } from '../effects/trust';
import { ROLES } from '../names';
import { characterAt, type State } from '../state';
import type { Card } from './card';

/** For each of today's votes, counted from 0, whoever cast its last ballot in a name other than hers. */
export const lendersTo = (state: State, actress: Seat) =>
  state.today.voters.flatMap((voters, vote) => {
    const seat = voters.findLast((one) => one !== actress);
    return seat === undefined ? [] : { vote, seat, role: characterAt(state, seat).role };
  });

export const actress = {
  traits: { leastTrust: 1 },
  imitates(state, actor) {
    const lent = lendersTo(state, actor.seat).map(({ role }) => role);
    // In a fixed order, so that her menu doesn't tell which voter holds which role.
    return ROLES.filter((role) => lent.includes(role));
  },
  night: {
    joke: { target: 'anyone', nature: 'aid', resolve: ({ target }, night) => changeTrust(night, target, +1, 'joke') },
  },
} satisfies Card;
