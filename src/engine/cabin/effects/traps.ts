import { visitorsOf, type Day } from '../day-scene';
import { record } from '../scene';
import { characterAt, isFree, shownAlive, type Character } from '../state';
import type { Fate } from '../types';
import { kill } from './death';

type TrapFate = Fate & { cause: 'trap' | 'mass-trap' };

/** Says whether the trap caught the victim, who may survive it. One whom another trap has just killed isn't. */
function strike(day: Day, victim: Character, fate: TrapFate): boolean {
  day.reached.push(victim);
  const wasAlive = shownAlive(victim);
  const cause = victim.traits.survivesTraps ? 'trait' : day.rescued.includes(victim) ? 'rescue' : null;
  if (cause) record(day, { type: 'survived', who: victim.seat, trap: fate.cause, cause });
  else kill(day, victim, fate);
  return wasAlive;
}

/** All at once: a rescuer who dies here has still rescued. The dead and the inmates are out of reach. */
export function springTraps(day: Day): void {
  const { massTrap, phase } = day.state;
  const owner = massTrap?.due === phase.number ? characterAt(day.state, massTrap.room) : null;
  const inRoom = owner ? [owner, ...visitorsOf(day, owner)].filter(isFree) : [];

  for (const { victim, by } of day.traps.filter(({ victim }) => isFree(victim))) {
    strike(day, victim, { cause: 'trap', by: by.seat });
  }
  if (!massTrap || !owner) return;
  const { room, by } = massTrap;
  const caught = inRoom.map((victim) => strike(day, victim, { cause: 'mass-trap', by, room }));
  if (!caught.includes(true)) record(day, { type: 'misfired', room });
}

export function killThePoisoned(day: Day): void {
  for (const victim of day.state.characters) {
    const { poison } = victim;
    if (poison?.due === day.state.phase.number) kill(day, victim, { cause: 'poison', by: poison.by });
  }
}
