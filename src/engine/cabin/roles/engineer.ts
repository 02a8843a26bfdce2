import { draw } from '../../core';
import type { Day } from '../day/day';
import { destroy } from '../effects/death';
import { withoutEntry } from '../effects/ledger';
import { record, tell } from '../scene';
import { baddiesOf, cloneOf, othersFree, seatsOf, type Character } from '../state';
import type { Card } from './card';

function raise(day: Day, body: Character, cloner: Character): void {
  const former = cloneOf(day.state, cloner);
  if (former) destroy(day, former, 'replaced');

  day.bodies = day.bodies.filter((other) => other !== body);
  body.life = 'clone';
  body.cloner = cloner.seat;
  body.traits = {};
  // A clone can be poisoned anew, even if the dead character was.
  for (const one of baddiesOf(day.state)) one.spent = withoutEntry(one.spent, 'poison', body);

  record(day, { type: 'cloned', who: body.seat, by: cloner.seat });
  tell(day, cloner, { type: 'cloned', who: body.seat });
  tell(day, body, { type: 'killed' });
}

export const engineer = {
  traits: { partsInstalled: 2 },
  day: {
    clone: {
      target: 'none',
      goes: 'outside',
      repeatable: true,
      extras: (state, actor) => ({ prefer: seatsOf(othersFree(state, actor)) }),
      resolve({ actor, move, changed }, day) {
        const ranked = changed ? [] : (move?.prefer ?? []);
        const [preferred] = ranked.flatMap((seat) => day.bodies.filter((body) => body.seat === seat));
        const body = preferred ?? draw(day.dice, day.bodies);
        if (body) raise(day, body, actor);
      },
    },
  },
  night: {
    fortify: {
      target: 'anyone',
      resolve({ target }, { state: { today } }) {
        today.fortified = [...today.fortified, target.seat];
      },
    },
  },
} satisfies Card;
