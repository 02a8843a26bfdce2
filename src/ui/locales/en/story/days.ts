import { counted } from '../plural';

/** What the stories of all games with nights and a daily exile have in common. */
export const days = {
  headings: {
    dark: 'Under cover of dark',
    hunches: 'Hunches',
    dawn: 'At dawn',
    vote: 'The vote',
    secretVote: 'The secret ballots, opened',
    count: 'The count',
    dusk: 'By dusk',
  },
  legend: { went: 'paid a visit', afar: 'suspected', thwarted: 'came to nothing' },
  voted: 'voted to exile',

  idle: (who: string) => `${who} names nobody tonight.`,
  hunch: { right: 'Rightly so.', wrong: 'Wrongly.', bluff: 'Or pretends to.' },

  votes: (whom: string, voters: string, count: number) => `${counted(count, 'vote')} against ${whom}: ${voters}.`,
  abstained: (names: string) => `No vote from ${names}.`,
  weighs: (who: string, weight: number) => `${who} holds ${weight === 0 ? 'no vote' : counted(weight, 'vote')}`,
  weightDecides: (weights: string) => `Not every hand counts the same, and today it matters: ${weights}.`,
  byHands: {
    one: (who: string) => `On a plain show of hands, ${who} would have to go.`,
    tie: (names: string) => `On a plain show of hands, ${names} would be tied.`,
  },
  lot: (names: string, who: string) => `A tie between ${names}. They draw lots, and ${who} gets the short straw.`,
  exiled: (who: string, votes: number, all: number) => `${who} is exiled by ${counted(votes, 'vote')} out of ${all}.`,
  exiledByLot: (who: string) => `${who} is exiled by lot, after a tied vote.`,

  gone: 'out of the game',
};
