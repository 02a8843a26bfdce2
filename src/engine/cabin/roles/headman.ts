import { actOf, placeOf, tellFinding } from '../day-scene';
import { seatOf } from '../scene';
import type { Card } from './card';

export const headman = {
  traits: { startingTrust: 5 },
  day: {
    check: {
      step: 'findings',
      target: 'other',
      goes: 'visit',
      resolve(act, day) {
        const place = placeOf(day, act.target);
        const host = place === 'visit' ? actOf(day, act.target)?.target : null;
        tellFinding(day, act, { type: 'went', place, to: seatOf(host ?? null) });
      },
    },
  },
  night: {
    expel: {
      target: 'other',
      resolve({ actor, target }, { state: { today }, later }) {
        today.expelled = [...today.expelled, { who: target.seat, by: actor.seat }];
        for (const act of later) if (act.actor === target) act.stopped = { cause: 'expel', by: actor.seat };
      },
    },
  },
} satisfies Card;
