import type { ReasonWord } from '../core';

/** The grounds for an opinion that only Forest Fuss has. */
export const REASONS = [
  /** The speaker has reported a check that found them a predator. */
  { kind: 'my-check', backs: 'suspect' },
  /** `seat` has reported such a check. */
  { kind: 'their-check', backs: 'suspect', needsSeat: true },
  /** They reported a check of `seat` that its revealed role has disproved. */
  { kind: 'false-check', backs: 'suspect', needsSeat: true },
  /** They claim a role that `seat` has claimed too, or was revealed to have. */
  { kind: 'rival', backs: 'suspect', needsSeat: true },
  /** They claim the role that the speaker has claimed. */
  { kind: 'my-role', backs: 'suspect' },
  /** They claim what can't be so: a role that is not in the deck, or more checks than there were nights. */
  { kind: 'tall-story', backs: 'suspect' },
  /** They have claimed a predator's role. */
  { kind: 'confessed', backs: 'suspect' },
  /** They voted against `seat`, since revealed as a herbivore. */
  { kind: 'voted-herbivore', backs: 'suspect', needsSeat: true },
  /** They voted for someone else on the day that `seat`, a predator, was exiled. */
  { kind: 'spared-predator', backs: 'suspect', needsSeat: true },
  /** `seat` voted against them, and was eaten the next night. */
  { kind: 'accuser-eaten', backs: 'suspect', needsSeat: true },
  /** They are in a run-off, and the speaker trusts the others in it more. */
  { kind: 'runoff', backs: 'suspect' },
  /** They say that they are the Mole, and nobody else does. */
  { kind: 'lone-mole', backs: 'trust' },
  /** They voted against `seat`, since revealed as a predator. */
  { kind: 'voted-predator', backs: 'trust', needsSeat: true },
  /** `seat` has reported a predator, but the speaker won't vote on that word alone. */
  { kind: 'unproven', backs: 'pass', needsSeat: true },
] as const satisfies ReasonWord[];
export type ForestReason = (typeof REASONS)[number]['kind'];
