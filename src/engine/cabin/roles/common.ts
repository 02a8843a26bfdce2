import { hasLeft, type Act } from '../day-scene';
import { takePost } from '../effects/guards';
import { changeTrust } from '../effects/trust';
import type { CommonAction, Work } from '../names';
import { partsMoved } from '../public-rules';
import { record } from '../scene';
import { shownAlive, type Character } from '../state';
import type { DayRule } from './card';

const partsFor = (work: Work, acts: Act[]) =>
  partsMoved(
    work,
    acts.map(({ actor }) => actor.traits),
  );

const actors = (acts: Act[]) => acts.map(({ actor }) => actor.seat);

/** What everyone can do by day. */
export const common: Record<CommonAction, DayRule> = {
  follow: {
    step: 'follow',
    target: 'other',
    goes: 'visit',
    together(acts, day) {
      const sums = new Map<Character, number>();
      for (const { actor, target } of acts) {
        if (!target) continue;
        const seen = shownAlive(target) && hasLeft(day, target);
        record(day, { type: 'followed', who: target.seat, by: actor.seat, seen });
        if (!seen) continue;
        sums.set(target, (sums.get(target) ?? 0) - 1);
        sums.set(actor, (sums.get(actor) ?? 0) + 1);
      }
      for (const [character, sum] of sums) changeTrust(day, character, sum, 'follow');
    },
  },
  guard: { step: 'guards', target: 'other', goes: 'visit', nature: 'aid', resolve: takePost },
  scavenge: {
    step: 'work',
    target: 'none',
    goes: 'junkyard',
    stoppedBy: 'guard-garage',
    nature: 'aid',
    together(acts, day) {
      const count = partsFor('scavenge', acts);
      day.state.garage += count;
      record(day, { type: 'parts', do: 'scavenge', by: actors(acts), count });
    },
  },
  install: {
    step: 'work',
    target: 'none',
    goes: 'garage',
    stoppedBy: 'guard-bus',
    nature: 'aid',
    together(acts, day) {
      const count = Math.min(partsFor('install', acts), day.state.garage, day.state.season.partsNeeded - day.state.bus);
      day.state.garage -= count;
      day.state.bus += count;
      record(day, { type: 'parts', do: 'install', by: actors(acts), count });
    },
  },
  'guard-bus': { step: 'guards', target: 'none', goes: 'home', post: 'bus', resolve: takePost },
  'guard-garage': { step: 'guards', target: 'none', goes: 'home', post: 'garage', resolve: takePost },
};
