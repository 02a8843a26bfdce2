import type { Declaration, Dice, Outcome } from '../core';
import { dayOf, type FixedRoll } from './day-scene';
import { resolveDay } from './day/order';
import { newsBetween } from './news';
import { resolveNight } from './night';
import { nextPhase } from './phases';
import { announce, type Scene } from './scene';
import { draftOf, NEW_DAY, type State } from './state';
import type { Cabin } from './types';
import { boardOf } from './views';
import { holdSecondVote } from './votes';

function advance(draft: State): void {
  if (draft.phase.kind === 'day') draft.today = { ...NEW_DAY };
  draft.phase = nextPhase(draft.phase);
}

/** Closes the phase. Only scenarios fix the poltergeist's roll. */
export function resolve(
  state: State,
  queue: readonly Declaration[],
  dice: Dice,
  fixedRoll?: FixedRoll,
): Outcome<Cabin> {
  const scene: Scene = { state: draftOf(state), dice, events: [] };
  const { kind } = state.phase;
  if (kind === 'night') resolveNight(scene, queue);
  else if (kind === 'morning') holdSecondVote(scene, queue);
  else resolveDay(dayOf(scene, queue, fixedRoll));

  const changes = newsBetween(boardOf(state), boardOf(scene.state));
  for (const news of changes) announce(scene, news);
  if (kind === 'day' && changes.length === 0) announce(scene, { type: 'calm' });

  if (!scene.state.ending) advance(scene.state);
  return { state: scene.state, events: scene.events };
}
