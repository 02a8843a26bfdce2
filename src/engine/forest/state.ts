import type { Course, Seat } from '../core';
import type { HouseRules } from './house-rules';
import type { Departure, Role, Winner } from './names';

export interface Animal {
  seat: Seat;
  role: Role;
  thefts: number;
  gone: Departure | null;
}

export interface State extends Course {
  animals: Animal[];
  revealRoles: boolean;
  houseRules: HouseRules;
  winner: Winner | null;
}

export function openingState(roles: readonly Role[], revealRoles: boolean, houseRules: HouseRules = {}): State {
  const animals = roles.map((role, seat) => ({ seat, role, thefts: 0, gone: null }));
  return { phase: { kind: 'night', number: 1 }, animals, revealRoles, houseRules, quiet: 0, winner: null };
}

/** A copy that a phase may change. The fields are spelled out because spreading them slows the simulator. */
export const draftOf = ({ phase, animals, revealRoles, houseRules, quiet, winner }: State): State => ({
  phase,
  animals: animals.map(({ seat, role, thefts, gone }) => ({ seat, role, thefts, gone })),
  revealRoles,
  houseRules,
  quiet,
  winner,
});

export function animalAt(state: State, seat: Seat): Animal {
  const animal = state.animals[seat];
  if (!animal) throw new RangeError(`There is no seat ${seat}`);
  return animal;
}

export const living = (state: State) => state.animals.filter((animal) => !animal.gone);

export function seatsWhere(state: State, test: (animal: Animal) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (const animal of state.animals) if (test(animal)) seats.push(animal.seat);
  return seats;
}

export const livingSeats = (state: State) => seatsWhere(state, (animal) => !animal.gone);

/** An animal's role if its departure made it public. */
export const revealedRole = (state: State, { gone, role }: Animal) =>
  gone === 'exiled' || (gone && state.revealRoles) ? role : null;

/** Takes an animal out of the game, and gives the news of it. */
export function depart(draft: State, animal: Animal, how: Departure) {
  animal.gone = how;
  return { type: how, who: animal.seat, role: revealedRole(draft, animal) };
}
