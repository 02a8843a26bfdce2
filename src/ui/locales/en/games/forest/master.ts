/** Forest Fuss's hidden state, for its game master. */
export const master = {
  robbed: (name: string) => `${name} has been robbed, and leaves after one more theft.`,
  secretBallot: 'The ballot is secret: only you see who votes for whom.',
  leaving: (name: string) => `${name} leaves when this phase ends. The players don’t know the role yet.`,
  quiet: (count: number, most: number) => `Phases in a row with nobody leaving: ${count}. At ${most}, it is a draw.`,
};
