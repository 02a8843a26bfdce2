import type { Ending, Store } from '../../../../../engine/cabin';
import { counted } from '../../plural';

const some = (count: number, noun: string) => (count === 1 ? `a ${noun}` : counted(count, noun));
const points = (change: number) => `${some(Math.abs(change), 'point')} of trust`;

/** News, and the notices that are not findings. */
export const events = {
  decided: (answer: string) => `The class decides to ${answer.toLowerCase()}.`,
  verdict: {
    lock: (name: string) => `The vote sends ${name} to the closet.`,
    release: (name: string) => `The vote sets ${name} free.`,
  },
  noVerdict: { lock: 'The vote is tied, so nobody is locked up.', release: 'The closet stays as it was.' },
  trust: (name: string, change: number, now: number) =>
    `${name} ${change > 0 ? 'gains' : 'loses'} ${points(change)} and ${now > 0 ? `now has ${now}` : 'has none left'}.`,
  gained: {
    bus: (count, now) => `The bus gains ${some(count, 'part')} and now has ${now}.`,
    garage: (count, now) => `The garage gains ${some(count, 'part')} and now holds ${now}.`,
  } satisfies Record<Store, (count: number, now: number) => string>,
  dropped: {
    bus: (count, now) => `The bus loses ${some(count, 'part')} and has ${now > 0 ? now : 'none'} left.`,
    garage: (count, now) =>
      `The garage is down ${some(count, 'part')} and ${now > 0 ? `now holds ${now}` : 'stands empty'}.`,
  } satisfies Record<Store, (count: number, now: number) => string>,
  died: (name: string) => `${name} is dead.`,
  roleWas: (role: string) => `Role: ${role}.`,
  locked: (name: string) => `${name} is locked in the closet.`,
  released: (name: string) => `${name} is let out.`,
  /** The same news of two or more characters. */
  several: {
    trust: (names: string, change: number) => `${names} each ${change > 0 ? 'gain' : 'lose'} ${points(change)}.`,
    died: (names: string) => `${names} are dead.`,
    locked: (names: string) => `${names} are locked in the closet.`,
    released: (names: string) => `${names} are let out.`,
  },
  calm: 'The day passes, and nothing seems to change.',
  endings: {
    'bus-repaired': 'The engine coughs, catches, and the castle shrinks in the mirror.',
    'bus-destroyed': 'The bus is wrecked beyond repair. Nobody is going home.',
    'no-graduates': 'Not one graduate is left alive.',
    'out-of-supplies': 'The last day has gone, and the supplies with it. The bus never started.',
  } satisfies Record<Ending, string>,

  blocked: 'Something got in your way: your action didn’t happen.',
  acted: (move: string) => `You found yourself doing this, and can’t tell how it went: ${move}.`,
  lost: (action: string) => `The closet has cost you an action for good: ${action}.`,
  trapFailed: 'The mass trap couldn’t be set, as the room was fortified. You still have it.',
  cloned: (name: string) => `${name} was killed, and your clone has taken their place. You now speak and vote for it.`,
  killed: 'You were killed. A clone has taken your place, and the others haven’t been told.',
  named: (name: string) => `You named ${name}.`,
  namedYesterday: (name: string) => `Yesterday you named ${name}.`,
  sentYesterday: (name: string) => `Yesterday you found yourself setting off to see ${name}.`,
  unsure: 'The poltergeist can swap a target without a word, so this may be about someone else.',
};
