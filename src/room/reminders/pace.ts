import { EXTRA_DAY_PHASES } from '../../engine/core';
import type { Pace } from '../wire/pace';

export const SHORTEST_PHASE_MINUTES = 15;

/**
 * In a quicker game people keep the app open, and a push for every phase would only be noise. A run-off and last words
 * are short in any game.
 */
export const hasReminders = (pace: Pace): boolean =>
  pace.kind !== 'live' ||
  Object.entries(pace.seconds).every(
    ([kind, seconds]) => kind in EXTRA_DAY_PHASES || seconds >= SHORTEST_PHASE_MINUTES * 60,
  );
