import { nightAndDayMaster } from '../../night-and-day-master';

/** Forest Fuss's hidden state, for its game master. */
export const master = {
  ...nightAndDayMaster,
  robbed: (name: string) => `${name} has been robbed, and leaves after one more theft.`,
};
