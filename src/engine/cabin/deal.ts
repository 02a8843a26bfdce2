import { shuffle, type Dice } from '../core';
import { SPECIAL_ROLES, type Role, type Side } from './names';
import { CARDS } from './roles';
import { seasonOf, type Season } from './season';
import type { Setup } from './setup';
import { NEW_DAY, newCharacter, type RulesVersion, type State } from './state';

export interface Hand {
  role: Role;
  side: Side;
}

export function openingState(setup: Setup, hands: readonly Hand[], rules: RulesVersion = 2): State {
  const season = seasonOf(setup, hands.length);
  return {
    rules,
    setup,
    season,
    phase: { kind: 'night', number: 1 },
    characters: hands.map(({ role, side }, seat) => newCharacter(seat, role, side, CARDS[role].traits ?? {})),
    bus: season.startParts,
    garage: 0,
    charges: { 'mass-trap': 1, poison: 2 },
    massTrap: null,
    today: { ...NEW_DAY },
    ending: null,
  };
}

/** This many cards from the season's deck, then classmates, in a random order. */
function dealRoles(dice: Dice, season: Season, count: number): Role[] {
  const deck = SPECIAL_ROLES.flatMap((role) => Array<Role>(season.roles[role]).fill(role));
  const special = shuffle(dice, deck);
  const roles = Array.from({ length: count }, (_, i) => special[i] ?? 'classmate');
  return shuffle(dice, roles);
}

export function deal(setup: Setup, players: number, dice: Dice, rules: RulesVersion): State {
  const season = seasonOf(setup, players);
  const { baddieCount } = season;
  const plain = season.baddies === 'plain' ? baddieCount : 0;
  const roles = [...Array<Role>(plain).fill('classmate'), ...dealRoles(dice, season, players - plain)];
  const hands = roles.map((role, i): Hand => ({ role, side: i < baddieCount ? 'baddies' : 'graduates' }));
  return openingState(setup, shuffle(dice, hands), rules);
}
