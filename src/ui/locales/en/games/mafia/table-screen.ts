export const tableScreen = {
  /** Follows the standing of an open vote, if a ballot may weigh more or less than one. */
  heads: 'That counts heads, not weights.',
  dead: (names: string) => `${names} were killed in the night.`,
  deadCount: (count: number) => `${count} players were killed in the night.`,
};
