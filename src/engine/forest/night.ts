import { actionsIn, type Declaration, type Dice } from '../core';
import { beaver } from './roles/beaver';
import { fox } from './roles/fox';
import { hare } from './roles/hare';
import { mole } from './roles/mole';
import type { NightRule } from './roles/role';
import { wolf } from './roles/wolf';
import { depart, living, type Animal, type Forest, type ForestEvent, type Role, type State } from './state';

const RULES: Record<Role, NightRule> = { wolf, fox, beaver, mole, hare };
const NIGHT_ORDER = [wolf, fox, beaver, mole, hare];
export const THEFTS_TO_LEAVE = 2;

/** Whoever can't act yet sleeps like a Hare. */
function ruleTonight(state: State, { role }: Animal): NightRule {
  return state.phase.number >= RULES[role].fromNight ? RULES[role] : hare;
}

export function nightOffer(state: State, actor: Animal): Forest['offer'] {
  const rule = ruleTonight(state, actor);
  const targets = living(state).filter((target) => target !== actor && (rule.canName?.(target) ?? true));
  return { do: rule.action, on: targets.map((target) => target.seat) };
}

export function resolveNight(draft: State, queue: readonly Declaration[], dice: Dice): ForestEvent[] {
  const events: ForestEvent[] = [];
  const actions = actionsIn(queue);
  for (const rule of NIGHT_ORDER) {
    const picks: { actor: Animal; target: Animal }[] = [];
    for (const { seat, move } of actions) {
      if (move.do !== rule.action) continue;
      const actor = draft.animals[seat];
      const target = draft.animals[move.on ?? -1];
      if (!actor || actor.gone || !target) continue;
      picks.push({ actor, target });
      events.push({ to: 'nobody', secret: { type: rule.action, by: actor.seat, on: target.seat } });
    }
    if (picks.length > 0) events.push(...rule.resolve(picks, draft, dice));
  }
  for (const animal of living(draft)) {
    if (animal.thefts >= THEFTS_TO_LEAVE) events.push(depart(draft, animal, 'left'));
  }
  if (!events.some((event) => event.to === 'all')) events.push({ to: 'all', news: { type: 'calm' } });
  return events;
}
