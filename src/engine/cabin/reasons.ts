import type { ReasonWord } from '../core';

/** The grounds for an opinion that only the Cabin has. */
export const REASONS = [
  /** The speaker has found them to be a baddie, or has claimed to. */
  { kind: 'my-finding', backs: 'suspect' },
  /** `seat` has reported them a baddie. */
  { kind: 'their-finding', backs: 'suspect', needsSeat: true },
  /** The speaker saw them away from the job that they took, or at one that they didn't. */
  { kind: 'off-plan', backs: 'suspect' },
  /** The speaker saw them call on `seat`, who died that day. */
  { kind: 'visited', backs: 'suspect', needsSeat: true },
  /** They took a job, and the board has fewer parts than it should have brought. */
  { kind: 'broke-word', backs: 'suspect' },
  /** On a day that they spent in the closet, nobody died and no part was lost. */
  { kind: 'calm-without', backs: 'suspect' },
  /** They and `seat` claim one role, which has more claimants than cards. */
  { kind: 'rival', backs: 'suspect', needsSeat: true },
  /** They claim the speaker's role. */
  { kind: 'my-role', backs: 'suspect' },
  /** They claim a role that isn't in the deck, or findings that the speaker knows to be false. */
  { kind: 'tall-story', backs: 'suspect' },
  /** They voted to let `seat` out. */
  { kind: 'freed', backs: 'suspect', needsSeat: true },
  /** Their trust is 2 or less. */
  { kind: 'low-trust', backs: 'suspect' },
  /** In today's first vote they were for locking up, and the speaker was not. */
  { kind: 'wanted-lock', backs: 'suspect' },
  /** The other way round. */
  { kind: 'wanted-release', backs: 'suspect' },
  /** The speaker has found them to be a graduate, or has claimed to. */
  { kind: 'found-clear', backs: 'trust' },
  /** The speaker saw them do something harmless. */
  { kind: 'saw-harmless', backs: 'trust' },
  /** `seat` has cleared them, or trusts them. */
  { kind: 'vouched', backs: 'trust', needsSeat: true },
  /** They took a job, and the board shows it done. */
  { kind: 'kept-word', backs: 'trust' },
  /** On a day that they spent in the closet, someone died or a part was lost. */
  { kind: 'alibi', backs: 'trust' },
  /** The speaker suspects them too, but has to choose someone to let out. */
  { kind: 'lesser-evil', backs: 'trust' },
  /** The speaker would let nobody out. */
  { kind: 'keep-inside', backs: 'pass' },
] as const satisfies ReasonWord[];
export type CabinReason = (typeof REASONS)[number]['kind'];
