import { tell } from '../scene';
import type { Card } from './card';

export const survivalist = {
  day: {
    rescue: {
      step: 'guards',
      target: 'other',
      goes: 'visit',
      nature: 'aid',
      resolve: ({ target }, day) => day.rescued.push(target),
    },
  },
  night: {
    recall: {
      target: 'none',
      repeatable: true,
      unavailable: (_, actor) => (actor.lastVisit ? null : 'no-visit'),
      resolve: ({ actor }, night) => tell(night, actor, { type: 'trapped', was: actor.lastVisit?.trapped ?? false }),
    },
  },
} satisfies Card;
