import type { ReasonWord } from '../core';

/** The grounds for an opinion that only this game has. Each is a public fact, or the speaker's word about their own night. */
export const REASONS = [
  /** The speaker says that they checked them, and found an enemy of the town. */
  { kind: 'my-check', backs: 'suspect' },
  /** `seat` has reported such a check. */
  { kind: 'their-check', backs: 'suspect', needsSeat: true },
  /** They reported a check of `seat` that its revealed card has disproved. */
  { kind: 'false-check', backs: 'suspect', needsSeat: true },
  /** They claim a role that `seat` has claimed too, or was revealed to have, and the deck has too few for all. */
  { kind: 'rival', backs: 'suspect', needsSeat: true },
  /** They claim the role that the speaker has claimed, and the deck has too few for all. */
  { kind: 'my-role', backs: 'suspect' },
  /** They claim what can't be so: a role that is not in the deck, or findings that their role could not have made. */
  { kind: 'tall-story', backs: 'suspect' },
  /** They have claimed the role of an enemy of the town. */
  { kind: 'confessed', backs: 'suspect' },
  /** The speaker says that they saw them visit `seat` on the night that `seat` died. */
  { kind: 'seen-visiting', backs: 'suspect', needsSeat: true },
  /** The speaker says that they stopped them on a night when nobody died. */
  { kind: 'blocked-calm', backs: 'suspect' },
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
  /** The speaker says that their own card tells them who this is. */
  { kind: 'partner', backs: 'trust' },
  /** They voted against `seat`, since revealed as one of the Mafia. */
  { kind: 'voted-mafia', backs: 'trust', needsSeat: true },
  /** The speaker thinks that they win by being exiled. */
  { kind: 'wants-exile', backs: 'trust' },
  /** `seat` has reported one of the Mafia, but the speaker won't vote on that word alone. */
  { kind: 'unproven', backs: 'pass', needsSeat: true },
] as const satisfies ReasonWord[];
export type MafiaReason = (typeof REASONS)[number]['kind'];
