import type { Declaration } from '../core';
import { lockUpTheDistrusted } from './closet';
import { readActions } from './declarations';
import { NIGHT_ACTIONS } from './names';
import { markTried, spend } from './repeats';
import { NIGHT_RULES } from './roles';
import { run, type Night, type NightAct } from './roles/card';
import { record, seatOf, type Scene } from './scene';
import { characterAt } from './state';
import { holdFirstVote } from './votes';

function perform(night: Night, act: NightAct): void {
  const { actor, move, stopped } = act;
  const declared = move.on === undefined ? null : characterAt(night.state, move.on);
  const redirected = !stopped && act.target !== declared;
  markTried(actor, act.do, declared);
  if (!redirected) spend(night.state, actor, act.do, declared);

  if (stopped) return record(night, { type: 'stopped', who: actor.seat, ...stopped });
  const on = seatOf(act.target);
  if (redirected) record(night, { type: 'changed', cause: 'redirect', who: actor.seat, do: act.do, on });
  record(night, { type: 'did', place: 'home', who: actor.seat, do: act.do, on });
  run(NIGHT_RULES[act.do], act, night);
}

/** Night actions run in the order in which they were declared. */
export function resolveNight(scene: Scene, queue: readonly Declaration[]): void {
  const acts = readActions(scene, queue, NIGHT_ACTIONS)
    .filter(({ dropped }) => !dropped)
    .map(({ actor, do: action, target, move }): NightAct => ({ actor, do: action, target, move, stopped: null }));
  const { state, dice, events } = scene;
  acts.forEach((act, i) => perform({ state, dice, events, later: acts.slice(i + 1) }, act));
  holdFirstVote(scene, queue);
  lockUpTheDistrusted(scene);
}
