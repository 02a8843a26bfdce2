/**
 * The no-repeat rule. What is really `spent` decides what happens; what the player has `tried` decides what the menu
 * shows. The two differ by secrets, such as a changed target, so a menu never reads the first.
 */
import type { ActionName } from './names';
import { isBaddieAction } from './public-rules';
import { RULES } from './roles';
import { baddiesOf, type Character, type State } from './state';
import { hasUse, withUse } from './uses';

/** Whose record a use goes into: the baddies share one for their own actions. */
export const sharersOf = (state: State, actor: Character, action: ActionName) =>
  isBaddieAction(action) ? baddiesOf(state) : [actor];

export function spend(state: State, actor: Character, action: ActionName, target: Character | null): void {
  if (RULES[action].repeatable) return;
  for (const sharer of sharersOf(state, actor, action)) sharer.spent = withUse(sharer.spent, action, target);
}

export function markTried(believer: Character, action: ActionName, target: Character | null): void {
  if (!RULES[action].repeatable) believer.tried = withUse(believer.tried, action, target);
}

/** For an action with no target that may have been spent, or was spent on a draw that the player didn't see. */
export function markUnsure(believer: Character, action: ActionName): void {
  if (!RULES[action].repeatable) believer.unsure = [...believer.unsure, action];
}

/** Whom `listen` or `rummage` may still draw, going by what is spent or what was tried. Empty for other actions. */
export function undrawn(state: State, actor: Character, action: ActionName, by: 'spent' | 'tried'): Character[] {
  const rule = RULES[action];
  return rule.target === 'drawn' ? rule.pool(state, actor).filter((one) => !hasUse(actor[by], action, one)) : [];
}

export function isRepeat(state: State, actor: Character, action: ActionName, target: Character | null): boolean {
  if (RULES[action].target === 'drawn') return undrawn(state, actor, action, 'spent').length === 0;
  return hasUse(actor.spent, action, target);
}

/** Whether, for all the player knows, this declaration could turn out to be a repeat. */
export function mayBeRepeat(state: State, actor: Character, action: ActionName, target: Character | null): boolean {
  if (target) return hasUse(actor.tried, action, target);
  if (!actor.unsure.includes(action)) return false;
  return undrawn(state, actor, action, 'tried').length <= actor.unsure.filter((used) => used === action).length;
}
