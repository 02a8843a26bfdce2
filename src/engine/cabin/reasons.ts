import type { ReasonWord } from '../core';

/** The grounds for an opinion that only the Cabin has. */
export const REASONS = [
  /** The speaker's own finding points to them. */
  { kind: 'my-finding', backs: 'suspect' },
  /** `seat` has reported them a baddie. */
  { kind: 'their-finding', backs: 'suspect', needsSeat: true },
  /** They took a job, and the board shows that it was not done. */
  { kind: 'broke-word', backs: 'suspect' },
] as const satisfies ReasonWord[];
export type CabinReason = (typeof REASONS)[number]['kind'];
