import type { ReasonWord } from '../core';

/** The grounds for an opinion that only this game has. Each rests on public facts, so anyone can check it. */
export const REASONS = [
  /** `seat` says that they checked them, and found the Mafia. */
  { kind: 'reported', backs: 'suspect', needsSeat: true },
  /** They reported `seat` as one of the Mafia, and that turned out to be false. */
  { kind: 'false-report', backs: 'suspect', needsSeat: true },
  /** They claim a role that `seat` has claimed too, or was revealed to have, and the deck has too few for both. */
  { kind: 'rival', backs: 'suspect', needsSeat: true },
  /** They claim the role that the speaker has claimed. */
  { kind: 'my-role', backs: 'suspect' },
  /** They claim what can't be so, such as a role that is not in the deck. */
  { kind: 'tall-story', backs: 'suspect' },
  /** The speaker says that they saw them visit `seat` on the night that `seat` died. */
  { kind: 'seen-visiting', backs: 'suspect', needsSeat: true },
  /** They voted against `seat`, since revealed as one of the town. */
  { kind: 'voted-town', backs: 'suspect', needsSeat: true },
  /** They voted for someone else on the day that `seat`, one of the Mafia, was exiled. */
  { kind: 'spared-mafia', backs: 'suspect', needsSeat: true },
  /** `seat` voted against them, and was killed the next night. */
  { kind: 'accuser-killed', backs: 'suspect', needsSeat: true },
  /** They are in a run-off, and the speaker trusts the others in it more. */
  { kind: 'runoff', backs: 'suspect' },
  /** `seat` says that they checked them, and found the town. */
  { kind: 'cleared', backs: 'trust', needsSeat: true },
  /** They claim a role of the town that nobody disputes. */
  { kind: 'undisputed', backs: 'trust' },
  /** They voted against `seat`, since revealed as one of the Mafia. */
  { kind: 'voted-mafia', backs: 'trust', needsSeat: true },
  /** `seat` has reported one of the Mafia, but the speaker won't vote on that word alone. */
  { kind: 'unproven', backs: 'pass', needsSeat: true },
] as const satisfies ReasonWord[];
export type MafiaReason = (typeof REASONS)[number]['kind'];
