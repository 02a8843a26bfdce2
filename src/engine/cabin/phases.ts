import type { Phase } from '../core';
import { LAST_DAY } from './names';
import type { State } from './state';

export const nextPhase = ({ kind, number }: Phase): State['phase'] =>
  kind === 'day' ? { kind: 'night', number: number + 1 } : { kind: kind === 'night' ? 'morning' : 'day', number };

export function phasesAfter(phase: Phase): Phase[] {
  const next = nextPhase(phase);
  return next.number > LAST_DAY ? [] : [next, ...phasesAfter(next)];
}
