import type { Game, Phase } from '../../../engine/core';
import { deadlineFor, type Pace } from '../../../room/wire/pace';

export interface Deadline {
  /** The phase's place in its game. */
  index: number;
  phase: Phase;
  closes: number;
}

/** The open phase's deadline and all that follow it to the end of `lastDay`, if the host closes each on time. */
export function deadlinesFrom(open: Deadline, game: Game, pace: Pace, lastDay: number): Deadline[] {
  const kinds = Object.keys(game.phases);
  const deadlines = [open];
  for (let last = open; ;) {
    const place = (kinds.indexOf(last.phase.kind) + 1) % kinds.length;
    const phase = { kind: kinds[place] ?? '', number: last.phase.number + (place === 0 ? 1 : 0) };
    if (phase.number > lastDay) return deadlines;
    last = { index: last.index + 1, phase, closes: deadlineFor(pace, game, phase.kind, last.closes, last.closes) };
    deadlines.push(last);
  }
}
