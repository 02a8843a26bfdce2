import { hasLeft, tellFinding, visitorsOf, whoCame } from '../day-scene';
import { changeTrust } from '../effects/trust';
import type { DayAction, Store } from '../names';
import { seatsOf } from '../state';
import type { Card, DayRule } from './card';

const watch = (post: Store, ...actions: DayAction[]): DayRule => ({
  step: 'findings',
  target: 'none',
  goes: 'home',
  post,
  resolve(act, day) {
    const visitors = seatsOf(whoCame(day, (other) => actions.includes(other.do)));
    tellFinding(day, act, { type: 'watched', left: null, visitors });
  },
});

export const photographer = {
  day: {
    'watch-room': {
      step: 'findings',
      target: 'other',
      goes: 'home',
      resolve(act, day) {
        const visitors = seatsOf(visitorsOf(day, act.target));
        tellFinding(day, act, { type: 'watched', left: hasLeft(day, act.target), visitors });
      },
    },
    'watch-bus': watch('bus', 'sabotage', 'install'),
    'watch-garage': watch('garage', 'steal', 'scavenge', 'install'),
  },
  night: {
    photos: {
      target: 'anyone',
      extras: () => ({ delta: [-1, 1] }),
      resolve: ({ target, move }, night) => changeTrust(night, target, move.delta ?? 0, 'photos'),
    },
  },
} satisfies Card;
