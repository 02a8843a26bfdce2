import { MAX_TRUST } from '../names';
import { record, type Scene } from '../scene';
import type { Character } from '../state';
import type { Secret } from '../types';

type Cause = Extract<Secret, { type: 'trust' }>['cause'];

export const boundedTrust = ({ traits }: Character, trust: number) =>
  Math.min(MAX_TRUST, Math.max(traits.leastTrust ?? 0, trust));

export function changeTrust(scene: Scene, character: Character, delta: number, cause: Cause): void {
  const from = character.trust;
  character.trust = boundedTrust(character, from + delta);
  record(scene, { type: 'trust', who: character.seat, cause, from, to: character.trust });
}
