import { counted } from '../../plural';

/** The Cabin's hidden state, for its game master. */
export const master = {
  dead: 'dead',
  inCloset: 'in the closet',
  cloneOf: (cloner: string) => `a clone, voiced by ${cloner}`,
  trust: (trust: number) => `trust ${trust}`,
  dreamcatcher: 'dreamcatcher',
  today: 'today',
  onDay: (day: number) => `on day ${day}`,
  massTrap: (owner: string, when: string, by: string) =>
    `A mass trap in ${owner}’s room goes off ${when}. ${by} set it.`,
  poison: (victim: string, when: string, by: string) => `${victim} dies of poison ${when}. ${by} gave it.`,
  expelled: (name: string) => `${name} is expelled: their votes weigh nothing today.`,
  loan: (borrower: string, lender: string) => `${borrower} adds ${lender}’s trust to today’s morning vote.`,
  scared: (name: string) => `${name} is scared, and will do a random action today.`,
  fortified: (owner: string) => `${owner}’s room is fortified against new traps today.`,
  warded: {
    bus: 'The poltergeist can break nothing on the bus today.',
    garage: 'The poltergeist can break nothing in the garage today.',
  },
  charges: (traps: number, doses: number) =>
    `The baddies have ${counted(traps, 'mass trap')} and ${counted(doses, 'dose')} of poison left.`,
};
