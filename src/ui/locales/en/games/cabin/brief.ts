import { counted } from '../../plural';

export const brief = {
  table: (players: number, baddies: number) =>
    `${players} players, of whom ${baddies === 1 ? 'one is secretly a baddie' : `${baddies} are secretly baddies`}.`,
  goal: (days: number, start: number, needed: number) =>
    `The graduates have ${counted(days, 'day')} to mend the bus. It needs ${counted(needed, 'part')}, and they start with ${start}.`,
  byTheBook: 'Everything is by the book.',
  differences: (differences: string[]) => `Unlike the book: ${differences.join(' · ')}.`,
};
