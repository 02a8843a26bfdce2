import { hasLeft, tellFinding, visitorsOf, whoCame } from '../day/day';
import { changeTrust } from '../effects/trust';
import type { DayAction } from '../names';
import { seatsOf } from '../state';
import type { Card, DayRule } from './card';

const watchFor = (...actions: DayAction[]): DayRule => ({
  target: 'none',
  goes: 'home',
  resolve(act, day) {
    const visitors = seatsOf(whoCame(day, (other) => actions.includes(other.do)));
    tellFinding(day, act, { type: 'watched', left: null, visitors });
  },
});

export const photographer = {
  day: {
    'watch-room': {
      target: 'other',
      goes: 'home',
      resolve(act, day) {
        const visitors = seatsOf(visitorsOf(day, act.target));
        tellFinding(day, act, { type: 'watched', left: hasLeft(day, act.target), visitors });
      },
    },
    'watch-bus': watchFor('sabotage', 'install'),
    'watch-garage': watchFor('steal', 'scavenge', 'install'),
  },
  night: {
    photos: {
      target: 'anyone',
      extras: () => ({ delta: [-1, 1] }),
      resolve: ({ target, move }, night) => changeTrust(night, target, move.delta ?? 0, 'photos'),
    },
  },
} satisfies Card;
