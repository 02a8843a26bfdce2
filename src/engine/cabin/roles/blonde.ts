import { actOf } from '../day-scene';
import { changeTrust } from '../effects/trust';
import { record } from '../scene';
import type { Card } from './card';

export const blonde = {
  day: {
    lure: {
      step: 'lure',
      target: 'other',
      goes: 'visit',
      resolve({ actor, target }, day) {
        day.lured.push(target);
        record(day, { type: 'lured', who: target.seat, by: actor.seat });
        const act = actOf(day, target);
        if (!act || act.went || act.blocked) return;
        act.blocked = true;
        record(day, { type: 'stopped', who: target.seat, cause: 'lure', by: actor.seat });
      },
    },
  },
  night: {
    seduce: { target: 'other', resolve: ({ target }, night) => changeTrust(night, target, -1, 'seduce') },
  },
} satisfies Card;
