import type { Seat } from '../../core';
import type { ActionName } from '../names';
import type { Character, Ledger } from '../state';

export function isEntered(ledger: Ledger, action: ActionName, target: Character | null): boolean {
  for (const entry of ledger) if (entry.do === action && (!target || entry.on === target.seat)) return true;
  return false;
}

/** Those of `seats` on which the action is entered, in their own order. */
export function enteredAmong(ledger: Ledger, action: ActionName, seats: readonly Seat[]): Seat[] {
  let entered = 0;
  for (const entry of ledger) if (entry.do === action && entry.on !== null) entered |= 1 << entry.on;
  return entered === 0 ? [] : seats.filter((seat) => entered & (1 << seat));
}

export const withEntry = (ledger: Ledger, action: ActionName, target: Character | null): Ledger =>
  isEntered(ledger, action, target) ? ledger : [...ledger, { do: action, on: target && target.seat }];

export const withoutEntry = (ledger: Ledger, action: ActionName, target: Character): Ledger =>
  ledger.filter((entry) => entry.do !== action || entry.on !== target.seat);
