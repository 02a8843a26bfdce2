import { changeTrust } from '../effects/trust';
import { ROLES } from '../names';
import { characterAt } from '../state';
import type { Card } from './card';

export const actress = {
  traits: { leastTrust: 1 },
  imitates(state, actor) {
    const lent = state.today.voters.flatMap((voters) => {
      const last = voters.findLast((seat) => seat !== actor.seat);
      return last === undefined ? [] : characterAt(state, last).role;
    });
    // In a fixed order, so that her menu doesn't tell which voter holds which role.
    return ROLES.filter((role) => lent.includes(role));
  },
  night: {
    joke: { target: 'anyone', nature: 'aid', resolve: ({ target }, night) => changeTrust(night, target, +1, 'joke') },
  },
} satisfies Card;
