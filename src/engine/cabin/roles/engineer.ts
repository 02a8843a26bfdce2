import { draw } from '../../core';
import type { Day } from '../day-scene';
import { destroy } from '../effects/death';
import { record, tell } from '../scene';
import { baddiesOf, cloneOf, othersFree, seatsOf, type Character } from '../state';
import { withoutUse } from '../uses';
import type { Card } from './card';

function raise(day: Day, body: Character, cloner: Character): void {
  const former = cloneOf(day.state, cloner);
  if (former) destroy(day, former, { cause: 'replaced', by: cloner.seat });

  day.bodies = day.bodies.filter((other) => other !== body);
  body.life = 'clone';
  body.cloner = cloner.seat;
  body.traits = {};
  // A clone can be poisoned anew, even if the dead character was.
  for (const one of baddiesOf(day.state)) one.spent = withoutUse(one.spent, 'poison', body);

  record(day, { type: 'cloned', who: body.seat, by: cloner.seat });
  tell(day, cloner, { type: 'cloned', who: body.seat });
  tell(day, body, { type: 'killed' });
}

export const engineer = {
  traits: { parts: { install: 2 } },
  day: {
    clone: {
      step: 'clone',
      target: 'none',
      goes: 'outside',
      repeatable: true,
      extras: (state, actor) => ({ prefer: seatsOf(othersFree(state, actor)) }),
      resolve({ actor, move, changed }, day) {
        const ranked = changed ? [] : (move?.prefer ?? []);
        const [preferred] = ranked.flatMap((seat) => day.bodies.filter((body) => body.seat === seat));
        const body = preferred ?? draw(day.dice, day.bodies);
        if (body) raise(day, body, actor);
        else record(day, { type: 'nobody-to-clone', who: actor.seat });
      },
    },
  },
  night: {
    fortify: {
      target: 'anyone',
      nature: 'aid',
      resolve({ actor, target }, { state: { today } }) {
        today.fortified = [...today.fortified, { room: target.seat, by: actor.seat }];
      },
    },
  },
} satisfies Card;
