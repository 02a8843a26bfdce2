import type { Seat } from '../../core';
import { visitorsOf, type Day } from '../day/day';
import { record } from '../scene';
import { characterAt, isFree, type Character } from '../state';
import { kill } from './death';

interface Blow {
  victim: Character;
  trap: 'trap' | 'mass-trap';
  by: Seat;
}

function massTrapBlows(day: Day): Blow[] {
  const { massTrap, phase } = day.state;
  if (massTrap?.due !== phase.number) return [];
  const owner = characterAt(day.state, massTrap.room);
  return [owner, ...visitorsOf(day, owner)].map((victim) => ({ victim, trap: 'mass-trap', by: massTrap.by }));
}

/** All at once: a rescuer who dies here has still rescued. The dead and the inmates are out of reach. */
export function springTraps(day: Day): void {
  const single = day.traps.map(({ victim, by }): Blow => ({ victim, trap: 'trap', by: by.seat }));
  const blows = [...single, ...massTrapBlows(day)].filter(({ victim }) => isFree(victim));
  for (const { victim, trap, by } of blows) {
    day.reached.push(victim);
    const cause = victim.traits.survivesTraps ? 'trait' : day.rescued.includes(victim) ? 'rescue' : null;
    if (cause) record(day, { type: 'survived', who: victim.seat, trap, cause });
    else kill(day, victim, trap, by);
  }
}

export function killThePoisoned(day: Day): void {
  for (const victim of day.state.characters) {
    if (victim.poison?.due === day.state.phase.number) kill(day, victim, 'poison', victim.poison.by);
  }
}
