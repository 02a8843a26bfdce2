import { visitorsOf, type Act, type Day } from '../day/day';
import { foil, turnedAway } from '../effects/guards';
import type { BaddieAction, Store } from '../names';
import { record, tell } from '../scene';
import { baddiesOf, characterAt, type Character, type State } from '../state';
import type { Charges } from '../types';
import type { DayRule } from './card';

const TIMERS = [1, 2, 3, 4];

function takePart(day: Day, { actor }: Act, from: Store): void {
  const count = Math.min(1, day.state[from]);
  day.state[from] -= count;
  record(day, { type: 'parts', do: from === 'bus' ? 'sabotage' : 'steal', by: [actor.seat], count });
}

const needsCharge = (action: keyof Charges) => (state: State) => (state.charges[action] > 0 ? null : 'no-charges');

function useCharge(state: State, action: keyof Charges): void {
  state.charges = { ...state.charges, [action]: state.charges[action] - 1 };
}

const isShielded = (day: Day, victim: Character) =>
  day.state.today.fortified.some(
    (room) => room === victim.seat || visitorsOf(day, characterAt(day.state, room)).includes(victim),
  );

/** What a baddie can do by day, besides the common actions and those of their role. */
export const baddie: Record<BaddieAction, DayRule> = {
  sabotage: {
    target: 'none',
    goes: 'bus',
    repeatable: true,
    resolve(act, day) {
      if (turnedAway(day, 'bus', [act])) return;
      if (day.state.bus === 0) day.state.ending = 'bus-destroyed';
      takePart(day, act, 'bus');
    },
  },
  steal: {
    target: 'none',
    goes: 'garage',
    repeatable: true,
    resolve(act, day) {
      if (!turnedAway(day, 'garage', [act])) takePart(day, act, 'garage');
    },
  },
  trap: {
    target: 'other',
    goes: 'visit',
    resolve(act, day) {
      if (turnedAway(day, act.target, [act])) return;
      if (isShielded(day, act.target)) foil(day, act, 'fortify');
      else day.traps.push({ victim: act.target, by: act.actor });
    },
  },
  'mass-trap': {
    target: 'other',
    goes: 'home',
    hold: needsCharge('mass-trap'),
    extras: (state) => ({ timer: [...TIMERS], charges: state.charges['mass-trap'] }),
    resolve(act, day) {
      const { state } = day;
      if (state.today.fortified.includes(act.target.seat)) {
        foil(day, act, 'fortify');
        for (const one of baddiesOf(state)) tell(day, one, { type: 'trap-failed' });
        return;
      }
      useCharge(state, 'mass-trap');
      state.massTrap = { room: act.target.seat, due: state.phase.number + (act.move?.timer ?? 1), by: act.actor.seat };
    },
  },
  poison: {
    target: 'other',
    goes: 'home',
    hold: needsCharge('poison'),
    extras: (state) => ({ charges: state.charges.poison }),
    resolve({ actor, target }, { state }) {
      useCharge(state, 'poison');
      // A second dose must not put off the first.
      target.poison ??= { due: state.phase.number + 1, by: actor.seat };
    },
  },
};
