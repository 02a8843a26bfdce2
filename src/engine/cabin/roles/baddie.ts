import { visitorsOf, type Act, type Day } from '../day-scene';
import { foil } from '../effects/guards';
import type { BaddieAction, Store } from '../names';
import { record, tell } from '../scene';
import { baddiesOf, characterAt, type Character, type Charges, type State } from '../state';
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

/** A fortified room shields its owner and their visitors. */
const shieldOf = (day: Day, victim: Character) =>
  day.state.today.fortified.find(
    ({ room }) => room === victim.seat || visitorsOf(day, characterAt(day.state, room)).includes(victim),
  );

/** What a baddie can do by day, besides the common actions and those of their role. */
export const baddie: Record<BaddieAction, DayRule> = {
  sabotage: {
    step: 'wrecking',
    target: 'none',
    goes: 'bus',
    stoppedBy: 'guard-bus',
    nature: 'attack',
    repeatable: true,
    resolve(act, day) {
      if (day.state.bus === 0) day.state.ending = 'bus-destroyed';
      takePart(day, act, 'bus');
    },
  },
  steal: {
    step: 'wrecking',
    target: 'none',
    goes: 'garage',
    stoppedBy: 'guard-garage',
    nature: 'attack',
    repeatable: true,
    resolve: (act, day) => takePart(day, act, 'garage'),
  },
  trap: {
    step: 'traps',
    target: 'other',
    goes: 'visit',
    stoppedBy: 'guard',
    nature: 'attack',
    resolve(act, day) {
      const shield = shieldOf(day, act.target);
      if (shield) foil(day, act, 'fortify', [shield.by]);
      else day.traps.push({ victim: act.target, by: act.actor });
    },
  },
  'mass-trap': {
    step: 'traps',
    target: 'other',
    goes: 'home',
    nature: 'attack',
    unavailable: needsCharge('mass-trap'),
    extras: (state) => ({ timer: [...TIMERS], charges: state.charges['mass-trap'] }),
    resolve(act, day) {
      const { state } = day;
      const fortified = state.today.fortified.find(({ room }) => room === act.target.seat);
      if (fortified) {
        foil(day, act, 'fortify', [fortified.by]);
        for (const one of baddiesOf(state)) tell(day, one, { type: 'trap-failed' });
        return;
      }
      useCharge(state, 'mass-trap');
      state.massTrap = { room: act.target.seat, due: state.phase.number + (act.move?.timer ?? 1), by: act.actor.seat };
      record(day, { type: 'mass-trap-set', ...state.massTrap });
    },
  },
  poison: {
    step: 'poison',
    target: 'other',
    goes: 'home',
    nature: 'attack',
    unavailable: needsCharge('poison'),
    extras: (state) => ({ charges: state.charges.poison }),
    resolve({ actor, target }, { state }) {
      useCharge(state, 'poison');
      // A second dose must not put off the first.
      target.poison ??= { due: state.phase.number + 1, by: actor.seat };
    },
  },
};
