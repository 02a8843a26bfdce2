import type { Phase } from '../core';
import type { State } from './state';

export const nextPhase = ({ kind, number }: Phase): State['phase'] =>
  kind === 'day' ? { kind: 'night', number: number + 1 } : { kind: kind === 'night' ? 'morning' : 'day', number };

export function phasesAfter(phase: Phase, lastDay: number): Phase[] {
  const next = nextPhase(phase);
  return next.number > lastDay ? [] : [next, ...phasesAfter(next, lastDay)];
}
