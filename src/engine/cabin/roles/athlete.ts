import { actOf } from '../day/day';
import { kill } from '../effects/death';
import { record } from '../scene';
import { characterAt, free, isReal, seatsOf } from '../state';
import type { Card } from './card';

const COOLDOWN = 3;

export const athlete = {
  traits: { survivesTraps: true },
  day: {
    snap: {
      target: 'other',
      goes: 'visit',
      hold: (state, actor) => (state.phase.number < actor.snapReturns ? 'cooldown' : null),
      attempted(actor, state) {
        actor.snapReturns = state.phase.number + COOLDOWN;
      },
      resolve({ actor, target }, day) {
        const act = actOf(day, target);
        const interrupted = act && !act.went && !act.blocked && isReal(target);
        kill(day, target, 'snap', actor.seat);
        if (interrupted) record(day, { type: 'stopped', who: target.seat, cause: 'snap' });
      },
    },
  },
  night: {
    redirect: {
      target: 'other',
      extras: (state) => ({ to: seatsOf(free(state)) }),
      resolve({ target, move }, { state, later }) {
        const act = later.find(({ actor }) => actor === target);
        if (!act || move.to === undefined) return;
        if (act.target) act.target = characterAt(state, move.to);
        else act.stopped ??= 'redirect';
      },
    },
  },
} satisfies Card;
