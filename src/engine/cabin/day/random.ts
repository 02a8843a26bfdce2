import { draw } from '../../core';
import type { Aim } from '../day-scene';
import type { DayAction } from '../names';
import { dayOptions, mayName, whyUnavailable } from '../options';
import { isRepeat } from '../repeats';
import { DAY_RULES } from '../roles';
import { namesCharacter } from '../roles/card';
import type { Scene } from '../scene';
import type { Character, State } from '../state';

/** What an action can legally aim at: characters, or `null` alone if it names nobody. */
export function legalTargets(state: State, actor: Character, action: DayAction): (Character | null)[] {
  const rule = DAY_RULES[action];
  const targets = namesCharacter(rule) ? state.characters.filter((one) => mayName(rule, actor, one)) : [null];
  return targets.filter((target) => !isRepeat(state, actor, action, target));
}

/**
 * An even draw among the kinds with a legal target, then among targets; never a baddie action. With `instead`, the
 * kind is another one, and keeps that action's target if both have one.
 */
export function randomAction({ state, dice }: Scene, actor: Character, instead?: Aim): Aim | null {
  const kinds = dayOptions(state, actor)
    .filter(
      (option) => option.group !== 'baddie' && option.action !== instead?.do && !whyUnavailable(state, actor, option),
    )
    .map(({ action }) => {
      const targets = legalTargets(state, actor, action);
      return { action, targets: instead?.target ? targets.filter((one) => !one || one === instead.target) : targets };
    })
    .filter(({ targets }) => targets.length > 0);
  const kind = draw(dice, kinds);
  return kind ? { do: kind.action, target: draw(dice, kind.targets) ?? null } : null;
}
