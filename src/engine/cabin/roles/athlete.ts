import { actOf } from '../day-scene';
import { kill } from '../effects/death';
import { record } from '../scene';
import { characterAt, free, isReal, seatsOf } from '../state';
import type { Card } from './card';

const COOLDOWN = 3;

export const athlete = {
  traits: { survivesTraps: true },
  day: {
    snap: {
      step: 'snap',
      target: 'other',
      goes: 'visit',
      nature: 'attack',
      unavailable: (state, actor) => (state.phase.number < actor.snapReturns ? 'cooldown' : null),
      attempted(actor, state) {
        actor.snapReturns = state.phase.number + COOLDOWN;
      },
      resolve({ actor, target }, day) {
        const act = actOf(day, target);
        const interrupted = act && !act.went && !act.blocked && isReal(target);
        kill(day, target, { cause: 'snap', by: actor.seat });
        if (interrupted) record(day, { type: 'stopped', who: target.seat, cause: 'snap', by: actor.seat });
      },
    },
  },
  night: {
    redirect: {
      target: 'other',
      extras: (state) => ({ to: seatsOf(free(state)) }),
      resolve({ actor, target, move }, { state, later }) {
        const act = later.find((other) => other.actor === target);
        if (!act || move.to === undefined) return;
        if (act.target) act.target = characterAt(state, move.to);
        else act.stopped ??= { cause: 'redirect', by: actor.seat };
      },
    },
  },
} satisfies Card;
