import { shuffle, type Dice } from '../core';
import { BADDIES, SPECIAL_ROLES, type Role, type Side } from './names';
import { CARDS } from './roles';
import type { Setup } from './setup';
import { NEW_DAY, newCharacter, type State } from './state';

const STARTING_PARTS = 3;

export interface Hand {
  role: Role;
  side: Side;
}

export const openingState = (setup: Setup, hands: readonly Hand[]): State => ({
  setup,
  phase: { kind: 'night', number: 1 },
  characters: hands.map(({ role, side }, seat) => newCharacter(seat, role, side, CARDS[role].traits ?? {})),
  bus: STARTING_PARTS,
  garage: 0,
  charges: { 'mass-trap': 1, poison: 2 },
  massTrap: null,
  today: { ...NEW_DAY },
  ending: null,
});

/** This many different roles, then classmates, in a random order. */
function dealRoles(dice: Dice, count: number): Role[] {
  const special = shuffle(dice, SPECIAL_ROLES);
  const roles = Array.from({ length: count }, (_, i) => special[i] ?? 'classmate');
  return shuffle(dice, roles);
}

export function deal(setup: Setup, players: number, dice: Dice): State {
  const plain = setup.baddies === 'plain' ? BADDIES : 0;
  const roles = [...Array<Role>(plain).fill('classmate'), ...dealRoles(dice, players - plain)];
  const hands = roles.map((role, i): Hand => ({ role, side: i < BADDIES ? 'baddies' : 'graduates' }));
  return openingState(setup, shuffle(dice, hands));
}
