import type { Event, Offer, Seat } from '../core';
import type { Deck, Setup } from './deck';

export const ROLES = ['wolf', 'fox', 'beaver', 'mole', 'hare'] as const;
export type Role = (typeof ROLES)[number];
export type Team = 'predators' | 'herbivores';
export type Winner = Team | 'draw';
/** `suspect` has no effect: it is what everyone with nothing to do declares, so that all nights look alike. */
export type ActionName = 'eat' | 'rob' | 'restore' | 'dig' | 'suspect';
export type Departure = 'eaten' | 'left' | 'exiled';

export interface Animal {
  seat: Seat;
  role: Role;
  thefts: number;
  gone: Departure | null;
}

export interface State {
  phase: { kind: 'night' | 'day'; number: number };
  animals: Animal[];
  revealRoles: boolean;
  /** Phases in a row that ended with nobody leaving. */
  quiet: number;
  winner: Winner | null;
}

export interface Board {
  deck: Deck;
  /** `role` is null while it is secret. */
  animals: { gone: Departure | null; role: Role | null }[];
  quiet: number;
}

export interface View {
  role: Role;
  team: Team;
  /** For a wolf, all the wolves. */
  pack: Seat[];
  thefts: number;
}

export type News =
  | { type: Departure; who: Seat; role: Role | null }
  | { type: 'calm' }
  | { type: 'no-exile'; tied: Seat[] }
  | { type: 'ballots'; ballots: { by: Seat; vote: Seat }[] };

export type Notice = { type: 'team'; team: Team } | { type: 'robbed' } | { type: 'restored' };

export interface Forest {
  setup: Setup;
  state: State;
  board: Board;
  view: View;
  offer: Offer & { do: ActionName; on: Seat[] };
  news: News;
  notice: Notice;
  secret: { type: ActionName; by: Seat; on: Seat };
}

export type ForestEvent = Event<Forest>;

export const TEAMS: Record<Role, Team> = {
  wolf: 'predators',
  fox: 'predators',
  beaver: 'herbivores',
  mole: 'herbivores',
  hare: 'herbivores',
};

/** A copy that a phase may change. It is spelled out because spread copies of spread copies are slow to read. */
export const draftOf = ({ phase, animals, revealRoles, quiet, winner }: State): State => ({
  phase,
  animals: animals.map(({ seat, role, thefts, gone }) => ({ seat, role, thefts, gone })),
  revealRoles,
  quiet,
  winner,
});

export const living = (state: State) => state.animals.filter((animal) => !animal.gone);

/** An animal's role if its departure made it public. */
export const revealedRole = (state: State, { gone, role }: Animal) =>
  gone === 'exiled' || (gone && state.revealRoles) ? role : null;

export function depart(state: State, animal: Animal, how: Departure): ForestEvent {
  animal.gone = how;
  return { to: 'all', news: { type: how, who: animal.seat, role: revealedRole(state, animal) } };
}

export function openingState(roles: readonly Role[], revealRoles: boolean): State {
  const animals = roles.map((role, seat) => ({ seat, role, thefts: 0, gone: null }));
  return { phase: { kind: 'night', number: 1 }, animals, revealRoles, quiet: 0, winner: null };
}
