/** Step 1: what everyone sets out to do. */
import type { Action } from '../../core';
import { actOf, type Act, type Aim, type Day } from '../day-scene';
import { readActions } from '../declarations';
import { DAY_ACTIONS } from '../names';
import { silenceByDay } from '../public-rules';
import { sharersOf, markTried, mayBeRepeat, spend } from '../repeats';
import { record, seatOf } from '../scene';
import { canAct, type Character } from '../state';
import { randomAction } from './random';

function addAct(day: Day, actor: Character, aim: Aim, move: Action | null): Act {
  const intent = { do: aim.do, target: aim.target };
  const act: Act = { actor, do: aim.do, target: aim.target, intent, move, changed: null, blocked: false, went: null };
  day.acts.push(act);
  return act;
}

function recordChange(day: Day, act: Act, cause: 'silence' | 'scare' | 'poltergeist'): void {
  record(day, { type: 'changed', who: act.actor.seat, cause, do: act.do, on: seatOf(act.target) });
}

export function change(day: Day, act: Act, aim: Aim, what: 'kind' | 'target', cause: 'scare' | 'poltergeist'): void {
  act.do = aim.do;
  act.target = aim.target;
  if (act.changed !== 'kind') act.changed = what;
  recordChange(day, act, cause);
}

export function takeDeclarations(day: Day): void {
  for (const declared of readActions(day, day.queue, DAY_ACTIONS)) {
    const { actor, target } = declared;
    if (!mayBeRepeat(day.state, actor, declared.do, target)) day.confident.push(actor);
    if (!declared.dropped) addAct(day, actor, declared, declared.move);
    // A baddie sees what the others declare, but is not told what became of it.
    for (const sharer of sharersOf(day.state, actor, declared.do)) {
      if (sharer !== actor) markTried(sharer, declared.do, target);
    }
    // From rules 2, a trap that fails for any reason bars its victim, so it is spent before anything can change it.
    if (declared.do === 'trap' && day.state.rules >= 2) {
      spend(day.state, actor, declared.do, target);
      markTried(actor, declared.do, target);
    }
  }
}

export function fillSilence(day: Day): void {
  if (silenceByDay(day.state.setup) !== 'random') return;
  for (const actor of day.state.characters) {
    const aim = canAct(actor) && !actOf(day, actor) && randomAction(day, actor);
    if (aim) recordChange(day, addAct(day, actor, aim, null), 'silence');
  }
}

export function confuseTheScared(day: Day): void {
  for (const actor of day.state.characters) {
    const aim = canAct(actor) && day.state.today.scared.includes(actor.seat) && randomAction(day, actor);
    if (!aim) continue;
    const act = actOf(day, actor) ?? Object.assign(addAct(day, actor, aim, null), { intent: null });
    change(day, act, aim, 'kind', 'scare');
  }
}
