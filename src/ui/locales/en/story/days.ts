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
  weighs: (names: string, voters: number, weight: number) =>
    `${names} ${voters === 1 ? 'holds' : 'each hold'} ${weight === 0 ? 'no vote' : counted(weight, 'vote')}`,
  weightDecides: (weights: string) => `Not every hand counts the same, and today it matters: ${weights}.`,
  byHands: (names: string, count: number) =>
    `On a plain show of hands, ${names} would ${count === 1 ? 'have to go' : 'be tied'}.`,
  byWeight: (names: string, count: number) =>
    count === 0
      ? 'As it is, no ballot counts.'
      : `As it is, ${names} ${count === 1 ? 'has the most votes' : 'are tied'}.`,
  lot: (names: string, who: string) => `A tie between ${names}. They draw lots, and ${who} gets the short straw.`,
  exiled: (who: string, votes: number, all: number) => `${who} is exiled by ${counted(votes, 'vote')} out of ${all}.`,
  exiledByLot: (who: string) => `${who} is exiled by lot, after a tied vote.`,

  gone: 'out of the game',
};
