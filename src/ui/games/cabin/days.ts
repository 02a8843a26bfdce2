import type { Phase, Play } from './formatters';

export interface Day {
  number: number;
  /** Each closed phase with the one after it, which holds its news and notices. */
  steps: { phase: Phase; next: Phase }[];
}

/** The game so far: the latest day first, and each day from its night on. */
export function daysOf({ phases }: Play): Day[] {
  const days: Day[] = [];
  for (const [i, phase] of phases.entries()) {
    const next = phases[i + 1];
    if (!next) break;
    const { number } = phase.turn.phase;
    if (days[0]?.number !== number) days.unshift({ number, steps: [] });
    days[0]?.steps.push({ phase, next });
  }
  return days;
}
