import { actOf, placeOf, tellFinding } from '../day/day';
import { seatOf } from '../scene';
import type { Card } from './card';

export const headman = {
  traits: { startingTrust: 5 },
  day: {
    check: {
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
      resolve({ target }, { state: { today }, later }) {
        today.expelled = [...today.expelled, target.seat];
        for (const act of later) if (act.actor === target) act.stopped = 'expel';
      },
    },
  },
} satisfies Card;
