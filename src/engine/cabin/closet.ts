import { draw } from '../core';
import { destroy } from './effects/death';
import { nextToLeave } from './public-rules';
import { abilitiesOf } from './roles';
import { record, tell, type Scene } from './scene';
import { characterAt, free, inmates, isReal, seatsOf, type Character } from './state';
import type { LockUpCause } from './types';

export function release(scene: Scene, inmate: Character, cause: 'vote' | 'swap'): void {
  inmate.inCloset = false;
  inmate.trust = Math.max(inmate.trust, 1);
  record(scene, { type: 'released', who: inmate.seat, cause });
}

function makeRoom(scene: Scene): void {
  const { state, dice } = scene;
  const { characters, season } = state;
  const closet = seatsOf(inmates(state));
  const leaver = draw(dice, nextToLeave({ closet, closetPlaces: season.closetPlaces, characters }));
  if (leaver !== undefined) release(scene, characterAt(state, leaver), 'swap');
}

/** Each entry costs one action for good. A clone is destroyed instead, and nobody is let out for it. */
export function lockUp(scene: Scene, character: Character, cause: LockUpCause): void {
  if (!isReal(character)) return destroy(scene, character, { cause: 'closet', lockUp: cause });
  makeRoom(scene);
  character.inCloset = true;

  const kept = abilitiesOf(character.role).filter((ability) => !character.lost.includes(ability));
  const lost = draw(scene.dice, kept) ?? null;
  record(scene, { type: 'locked', who: character.seat, cause, lost });
  if (!lost) return;
  character.lost = [...character.lost, lost];
  tell(scene, character, { type: 'lost', action: lost });
}

export function lockUpTheDistrusted(scene: Scene): void {
  for (const character of free(scene.state)) {
    if (character.trust === 0) lockUp(scene, character, 'distrust');
  }
}
