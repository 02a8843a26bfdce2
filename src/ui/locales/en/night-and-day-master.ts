/** What a game master is told in any game of nights and votes. Each such game spreads it into its own words. */
export const nightAndDayMaster = {
  secretBallot: 'The ballot is secret: only you see who votes for whom.',
  quiet: (count: number, most: number) => `Phases in a row with nobody leaving: ${count}. At ${most}, it is a draw.`,
  leaving: (name: string) => `${name} leaves when this phase ends. The players don’t know the role yet.`,
};
