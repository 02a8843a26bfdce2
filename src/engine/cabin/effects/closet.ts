import { draw } from '../../core';
import { CLOSET_SIZE } from '../names';
import { abilitiesOf } from '../roles';
import { record, tell, type Scene } from '../scene';
import { free, inmates, isReal, type Character } from '../state';
import { destroy } from './death';

export function release(scene: Scene, inmate: Character, cause: 'vote' | 'swap'): void {
  inmate.inCloset = false;
  inmate.trust = Math.max(inmate.trust, 1);
  record(scene, { type: 'released', who: inmate.seat, cause });
}

function makeRoom(scene: Scene): void {
  const held = inmates(scene.state);
  if (held.length < CLOSET_SIZE) return;
  const most = Math.max(...held.map(({ trust }) => trust));
  const mostTrusted = held.filter(({ trust }) => trust === most);
  const leaver = draw(scene.dice, mostTrusted);
  if (leaver) release(scene, leaver, 'swap');
}

/** Each entry costs one action for good. A clone is destroyed at the door, and nobody is let out for it. */
export function lockUp(scene: Scene, character: Character, cause: 'vote' | 'distrust'): void {
  if (!isReal(character)) return destroy(scene, character, 'closet');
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
