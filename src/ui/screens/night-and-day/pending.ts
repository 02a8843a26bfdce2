import { QUIET_PHASES_TO_DRAW, type DayPhase, type DayRules } from '../../../engine/core';
import type { nightAndDayMaster } from '../../locales/en/night-and-day-master';
import { isolated } from '../../locales/format';
import type { StoryLine } from '../game/story';

interface DayState {
  phase: { kind: 'night' } | DayPhase;
  houseRules: DayRules;
  quiet: number;
  winner: string | null;
}

/** What a game master is told is pending: the vote's secrets, the game's `own` lines, and how near a draw is. */
export function pendingAround(
  t: typeof nightAndDayMaster,
  names: readonly string[],
  { phase, houseRules, quiet, winner }: DayState,
  own: StoryLine[],
): StoryLine[] {
  if (winner) return [];
  const isVoting = phase.kind === 'day' || phase.kind === 'runoff';
  return [
    ...(isVoting && houseRules.secretBallot ? [{ text: t.secretBallot }] : []),
    ...(phase.kind === 'last-words' ? [{ text: t.leaving(isolated(names[phase.speaker] ?? '')) }] : []),
    ...own,
    ...(quiet > 0 ? [{ text: t.quiet(quiet, QUIET_PHASES_TO_DRAW) }] : []),
  ];
}
