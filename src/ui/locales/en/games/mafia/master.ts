import { nightAndDayMaster } from '../../night-and-day-master';

/** Mafia's hidden state, for its game master. */
export const master = {
  ...nightAndDayMaster,
  usesLeft: (ability: string, left: number, uses: number) => `${ability}: ${left} of ${uses} left`,
  barred: (ability: string, names: string) => `${ability}: not ${names} again`,
  survives: (left: number, all: number) => `attacks to outlive: ${left} of ${all} left`,
  showsAs: (team: string) => `shows as: ${team}`,
  ballotWeight: (weight: number) => `ballot counts as ${weight}`,
  winsByExile: (name: string) => `${name} wins if exiled, which ends the game.`,
  weighs: (name: string, weight: number) => `${name} has a ballot that counts as ${weight}. The players aren’t told.`,
  exposed: (name: string) => `${name} has outlived an attack, and the next one kills.`,
  balance: (mafia: number, living: number) => `The Mafia are ${mafia} of the ${living} alive.`,
};
