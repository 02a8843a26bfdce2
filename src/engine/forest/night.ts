import { actionsIn, type Declaration, type Dice } from '../core';
import { NIGHT_ORDER, ROLES, THEFTS_TO_LEAVE, type Effect } from './names';
import { CARDS } from './roles';
import type { Naming, Night, Power } from './roles/card';
import { animalAt, depart, living, seatsWhere, type Animal, type State } from './state';
import type { Forest, ForestEvent } from './types';

const POWERS = [...new Set(ROLES.map((role) => CARDS[role].power))];
const STEPS = NIGHT_ORDER.flatMap((action) => POWERS.filter((power) => power.action === action));

/** Whoever can't act yet sleeps like a Hare. */
function powerTonight(state: State, { role }: Animal): Power {
  const { power } = CARDS[role];
  return state.phase.number >= power.fromNight ? power : CARDS.hare.power;
}

export function nightOffer(state: State, actor: Animal): Forest['offer'] {
  const power = powerTonight(state, actor);
  const on = seatsWhere(state, (target) => !target.gone && target !== actor && (power.canName?.(target) ?? true));
  return { do: power.action, on };
}

/** Gives each naming's effect, if the power reports any. */
function use(power: Power, namings: Naming[], night: Night): (Effect | null)[] {
  if ('resolve' in power) return namings.map((naming) => power.resolve(naming, night));
  power.resolveTogether(namings, night);
  return [];
}

export function resolveNight(draft: State, queue: readonly Declaration[], dice: Dice): ForestEvent[] {
  const events: ForestEvent[] = [];
  const night: Night = {
    dice,
    tell({ seat }, notice) {
      events.push({ to: seat, notice });
    },
    remove(animal, how) {
      events.push({ to: 'all', news: depart(draft, animal, how) });
    },
  };
  const declared = actionsIn(queue).map(({ seat, move }) => {
    const actor = animalAt(draft, seat);
    return { actor, target: animalAt(draft, move.on ?? seat), power: powerTonight(draft, actor) };
  });

  for (const power of STEPS) {
    const namings = declared.filter((naming) => naming.power === power && !naming.actor.gone);
    if (namings.length === 0) continue;
    const effects = use(power, namings, night);
    namings.forEach(({ actor, target }, i) => {
      const secret = { type: power.action, by: actor.seat, on: target.seat, effect: effects[i] ?? null };
      events.push({ to: 'nobody', secret });
    });
  }

  for (const animal of living(draft)) if (animal.thefts >= THEFTS_TO_LEAVE) night.remove(animal, 'left');
  if (!events.some((event) => event.to === 'all')) events.push({ to: 'all', news: { type: 'calm' } });
  return events;
}
