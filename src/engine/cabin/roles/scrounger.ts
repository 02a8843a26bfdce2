import { draw } from '../../core';
import { tellFinding } from '../day-scene';
import { othersFree } from '../state';
import type { Card } from './card';

export const scrounger = {
  traits: { parts: { scavenge: 2 } },
  day: {
    rummage: {
      step: 'findings',
      target: 'drawn',
      pool: othersFree,
      goes: 'visit',
      resolve(act, day) {
        const deed = draw(day.dice, act.target.deeds);
        tellFinding(day, act, { type: 'rummaged', who: act.target.seat, do: deed?.do ?? null });
      },
    },
  },
  night: {
    borrow: {
      target: 'other',
      resolve({ actor, target }, { state: { today } }) {
        // A redirect can make him borrow from himself.
        if (target !== actor) today.loans = [...today.loans, { borrower: actor.seat, lender: target.seat }];
      },
    },
  },
} satisfies Card;
