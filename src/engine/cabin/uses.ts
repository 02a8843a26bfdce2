/** Reading and extending a list of uses, the record that the no-repeat rule keeps. */
import type { ActionName } from './names';
import type { Character, Uses } from './state';

/** With no target, any use of the action counts. */
export const hasUse = (uses: Uses, action: ActionName, target: Character | null) =>
  uses.some((use) => use.do === action && (!target || use.on === target.seat));

export const withUse = (uses: Uses, action: ActionName, target: Character | null): Uses =>
  hasUse(uses, action, target) ? uses : [...uses, { do: action, on: target && target.seat }];

export const withoutUse = (uses: Uses, action: ActionName, target: Character): Uses =>
  uses.filter((use) => use.do !== action || use.on !== target.seat);
