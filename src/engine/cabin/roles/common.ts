import { hasLeft, type Act } from '../day/day';
import { turnedAway } from '../effects/guards';
import { changeTrust } from '../effects/trust';
import { BUS_PARTS, type CommonAction } from '../names';
import { record } from '../scene';
import { shownAlive, type Character } from '../state';
import type { DayRule } from './card';

/** A crowd moves as many parts as its best worker. */
const bestOf = (acts: Act[], trait: 'partsFound' | 'partsInstalled') =>
  Math.max(...acts.map(({ actor }) => actor.traits[trait] ?? 1));

const actors = (acts: Act[]) => acts.map(({ actor }) => actor.seat);

/** What everyone can do by day. */
export const common: Record<CommonAction, DayRule> = {
  follow: {
    target: 'other',
    goes: 'visit',
    together(acts, day) {
      const sums = new Map<Character, number>();
      for (const { actor, target } of acts) {
        if (!target || !shownAlive(target) || !hasLeft(day, target)) continue;
        sums.set(target, (sums.get(target) ?? 0) - 1);
        sums.set(actor, (sums.get(actor) ?? 0) + 1);
      }
      for (const [character, sum] of sums) changeTrust(day, character, sum, 'follow');
    },
  },
  guard: { target: 'other', goes: 'visit', resolve: ({ target }, day) => day.guarded.push(target) },
  scavenge: {
    target: 'none',
    goes: 'junkyard',
    together(acts, day) {
      if (turnedAway(day, 'garage', acts)) return;
      const count = bestOf(acts, 'partsFound');
      day.state.garage += count;
      record(day, { type: 'parts', do: 'scavenge', by: actors(acts), count });
    },
  },
  install: {
    target: 'none',
    goes: 'garage',
    together(acts, day) {
      if (turnedAway(day, 'bus', acts)) return;
      const count = Math.min(bestOf(acts, 'partsInstalled'), day.state.garage, BUS_PARTS - day.state.bus);
      day.state.garage -= count;
      day.state.bus += count;
      record(day, { type: 'parts', do: 'install', by: actors(acts), count });
    },
  },
  'guard-bus': { target: 'none', goes: 'home', resolve: (_, day) => day.guarded.push('bus') },
  'guard-garage': { target: 'none', goes: 'home', resolve: (_, day) => day.guarded.push('garage') },
};
