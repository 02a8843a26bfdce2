import { actionsIn, type Action, type Declaration } from '../core';
import type { ActionName } from './names';
import { isRepeat } from './repeats';
import { record, type Scene } from './scene';
import { characterAt, type Character } from './state';

export interface Declared<A> {
  actor: Character;
  do: A;
  target: Character | null;
  move: Action;
  /** The action was already spent, so it counts as no declaration. */
  dropped: boolean;
}

/** The phase's declared actions, oldest first. */
export function readActions<A extends ActionName>(
  scene: Scene,
  queue: readonly Declaration[],
  names: readonly A[],
): Declared<A>[] {
  const { state } = scene;
  const declared: Declared<A>[] = [];
  for (const { seat, move } of actionsIn(queue)) {
    const action = names.find((name) => name === move.do);
    if (!action) continue;
    const actor = characterAt(state, seat);
    const target = move.on === undefined ? null : characterAt(state, move.on);
    const dropped = isRepeat(state, actor, action, target);
    record(scene, { type: 'declared', who: seat, move });
    if (dropped) record(scene, { type: 'dropped', who: seat });
    declared.push({ actor, do: action, target, move, dropped });
  }
  return declared;
}
