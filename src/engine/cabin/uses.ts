/** Reading and extending a list of uses, the record that the no-repeat rule keeps. */
import type { Seat } from '../core';
import type { ActionName } from './names';
import type { Character, Uses } from './state';

/** With no target, any use of the action counts. */
export function hasUse(uses: Uses, action: ActionName, target: Character | null): boolean {
  for (const use of uses) if (use.do === action && (!target || use.on === target.seat)) return true;
  return false;
}

/** Those of `seats` on which the action was used. Every menu asks this many times, so it gathers seats as bits. */
export function usedAmong(uses: Uses, action: ActionName, seats: readonly Seat[]): Seat[] {
  let used = 0;
  for (const use of uses) if (use.do === action && use.on !== null) used |= 1 << use.on;
  return used === 0 ? [] : seats.filter((seat) => used & (1 << seat));
}

export const withUse = (uses: Uses, action: ActionName, target: Character | null): Uses =>
  hasUse(uses, action, target) ? uses : [...uses, { do: action, on: target && target.seat }];

export const withoutUse = (uses: Uses, action: ActionName, target: Character): Uses =>
  uses.filter((use) => use.do !== action || use.on !== target.seat);
