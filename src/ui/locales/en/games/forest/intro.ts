import type { Special } from '../../../../../engine/forest/deck';
import type { HouseRules } from '../../../../../engine/forest/house-rules';
import type { Team } from '../../../../../engine/forest/names';

/** The three cards that greet a newcomer, and the line on a role's card that says how to win. */
export const intro = {
  teams: 'Predators among you',
  hidden: (predators: number, players: number) =>
    `Everyone gets a secret role. Of ${players} animals, ${predators} ${predators === 1 ? 'is a predator' : 'are predators'} passing for ${predators === 1 ? 'a herbivore' : 'herbivores'}.`,
  wins: ({ parity }: HouseRules) =>
    `Herbivores win once every predator is gone; predators, once ${parity ? 'they are half of those left' : 'every herbivore is'}.`,
  night: 'By night, pick in secret',
  picks: (deeds: string[]) => `Everyone taps an animal, and the role decides what that does: ${deeds.join(', ')}.`,
  deeds: {
    wolf: 'wolves eat',
    fox: 'the Fox robs',
    beaver: 'the Beaver undoes thefts',
    mole: 'the Mole learns a team',
  } satisfies Record<Special, string>,
  day: 'By day, talk and vote',
  vote: ({ secretBallot, tie, lastWords }: HouseRules) =>
    `Argue, bluff, and vote ${secretBallot ? 'in secret' : 'openly'}. Whoever gets the most votes ${lastWords ? 'has last words, and is exiled' : 'is exiled'}. A tie ${tie === 'runoff' ? 'goes to a run-off' : 'exiles nobody'}.`,

  goals: {
    herbivores: ({ parity }) =>
      parity ? 'exile every predator before they are half of those left.' : 'find every predator, and exile them.',
    predators: ({ parity }) =>
      parity ? 'stay hidden until predators are half of those left.' : 'stay hidden until no herbivore is left.',
  } as Record<Team, (rules: HouseRules) => string>,
};
