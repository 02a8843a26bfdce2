import type { Ending, Store } from '../../../../../engine/cabin';
import { counted } from '../../plural';

/** News, and the notices that are not findings. */
export const events = {
  decided: (answer: string) => `The night’s vote: ${answer.toLowerCase()}.`,
  verdict: {
    lock: (name: string) => `The vote sends ${name} to the closet.`,
    release: (name: string) => `The vote sets ${name} free.`,
  },
  noVerdict: { lock: 'The vote is tied, so nobody is locked up.', release: 'The closet stays as it was.' },
  trust: (name: string, from: number, to: number) => `${name}: trust ${from} → ${to}.`,
  gained: {
    bus: (count, now) => `The bus gains ${counted(count, 'part')}, and has ${now}.`,
    garage: (count, now) => `The garage gains ${counted(count, 'part')}, and has ${now}.`,
  } satisfies Record<Store, (count: number, now: number) => string>,
  dropped: {
    bus: (count, now) => `The bus loses ${counted(count, 'part')}, and has ${now}.`,
    garage: (count, now) => `The garage is ${counted(count, 'part')} down, and has ${now}.`,
  } satisfies Record<Store, (count: number, now: number) => string>,
  died: (name: string) => `${name} is dead.`,
  roleWas: (role: string) => `Role: ${role}.`,
  locked: (name: string) => `${name} is locked in the closet.`,
  released: (name: string) => `${name} is let out.`,
  calm: 'The day passes, and nothing seems to change.',
  endings: {
    'bus-repaired': 'The engine coughs, catches, and the castle shrinks in the mirror.',
    'bus-destroyed': 'The bus is wrecked beyond repair. Nobody is going home.',
    'no-graduates': 'Not one graduate is left alive.',
    'out-of-supplies': 'Ten days have gone, and the supplies with them. The bus never started.',
  } satisfies Record<Ending, string>,

  blocked: 'Something got in your way: your action didn’t happen.',
  acted: (move: string) => `You found yourself doing this, and can’t tell how it went: ${move}.`,
  lost: (action: string) => `The closet has cost you an action for good: ${action}.`,
  trapFailed: 'The mass trap couldn’t be set, as the room was fortified. You still have it.',
  cloned: (name: string) => `${name} was killed, and your clone has taken their place. You now speak and vote for it.`,
  killed: 'You were killed. A clone has taken your place, and the others haven’t been told.',
  unsure: 'The poltergeist can swap a target without a word, so this may be about someone else.',
};
