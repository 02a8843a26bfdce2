/** Forest Fuss's hidden state, for its game master. */
export const master = {
  robbed: (name: string) => `${name} has been robbed, and leaves after one more theft.`,
  quiet: (count: number, most: number) => `Phases in a row with nobody leaving: ${count}. At ${most}, it is a draw.`,
};
