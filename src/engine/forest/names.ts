/** The vocabulary of Forest Fuss. Role cards, bots, pictures and wording are all typed against it. */
import type { DayPhase } from '../core';

export type Team = 'predators' | 'herbivores';
export type Winner = Team | 'draw';
export type PhaseKind = 'night' | DayPhase['kind'];
export type Departure = 'eaten' | 'left' | 'exiled';

/** Every role, with its team. Cards are shuffled from this order, so the released roles must keep theirs. */
export const TEAMS = {
  wolf: 'predators',
  fox: 'predators',
  beaver: 'herbivores',
  mole: 'herbivores',
  hare: 'herbivores',
} as const satisfies Record<string, Team>;
export type Role = keyof typeof TEAMS;
export const ROLES = Object.keys(TEAMS) as Role[];
export const PREDATORS = ROLES.filter((role) => TEAMS[role] === 'predators');

/** The steps of a night, in order. Each is named after the action that it resolves, and dawn follows the last. */
export const NIGHT_ORDER = ['eat', 'rob', 'restore', 'dig', 'suspect'] as const;
export type ActionName = (typeof NIGHT_ORDER)[number];

/** What one animal is told at dawn. */
export type Notice = { type: 'team'; team: Team } | { type: 'robbed' } | { type: 'restored' };

/** What came of an action. Only the story tells it, once the game is over. */
export type Effect =
  'theft-proof' | 'half-empty' | 'empty' | 'refilled' | 'not-needed' | 'found-predator' | 'found-herbivore';

export const PLAYERS = { min: 5, max: 20 };
export const THEFTS_TO_LEAVE = 2;
