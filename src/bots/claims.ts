import * as cabin from '../engine/cabin/names';
import type * as forest from '../engine/forest/state';

/** The words that a game's claims can hold. Bots say no others, and `suspect` and `trust` fit every game. */
export interface ClaimWords {
  /** For `role`. */
  roles: readonly string[];
  /** For `checked`; the side that hides comes first. */
  sides: readonly string[];
  /** For `plan`. */
  plans: readonly string[];
}

export const CLAIM_WORDS = {
  forest: {
    roles: ['mole', 'beaver', 'hare'] satisfies forest.Role[],
    sides: ['predators', 'herbivores'] satisfies forest.Team[],
    plans: [],
  },
  cabin: {
    roles: cabin.ROLES,
    sides: ['baddies', 'graduates'] satisfies cabin.Side[],
    plans: ['scavenge', 'install', 'guard-bus', 'guard-garage'] satisfies cabin.CommonAction[],
  },
} as const satisfies Record<string, ClaimWords>;

/** What it makes sense for a person to claim by a tap. */
export function claimWordsFor(gameId: string): ClaimWords {
  return (CLAIM_WORDS as Partial<Record<string, ClaimWords>>)[gameId] ?? { roles: [], sides: [], plans: [] };
}
