// A replay of chosen moves, for the story's tests.
import { cabin } from '../../../../src/engine/cabin';
import { openingState } from '../../../../src/engine/cabin/deal';
import { diceOf } from '../../../engine/dice';
import { NAMES } from '../../../support/story-replays';

/**
 * Eight seats, with no poltergeist and no random actions. `roles` are those of the first seats, the rest are
 * classmates, and the last two are the baddies. Each phase gives the moves by seat, which rank in seat order.
 */
export function staged({ roles = [], setup: changes = {} }, phases) {
  const setup = { ...cabin.defaultSetup, poltergeist: false, autoAction: false, ...changes };
  const names = NAMES.slice(0, 8);
  const hands = names.map((_, seat) => ({
    role: roles[seat] ?? 'classmate',
    side: seat < 6 ? 'graduates' : 'baddies',
  }));
  const dealt = openingState(setup, hands);
  const steps = [];
  for (const moves of phases) {
    const before = steps.at(-1)?.after ?? dealt;
    const queue = Object.entries(moves).map(([seat, move]) => ({ seat: Number(seat), move }));
    const { state: after, events } = cabin.resolve(before, queue, diceOf(steps.length));
    steps.push({ before, queue, events, after });
  }
  return { game: cabin, setup, names, dealt, steps };
}
