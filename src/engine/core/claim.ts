import * as v from 'valibot';
import { SeatSchema } from './move';

const Word = v.pipe(v.string(), v.maxLength(24));

/** Grounds for an opinion. `seat` is a third player whom they involve, and `day` is when it happened. */
const ReasonSchema = v.strictObject({
  kind: Word,
  seat: v.optional(SeatSchema),
  day: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999))),
});
export type Reason = v.InferOutput<typeof ReasonSchema>;

const opinion = {
  because: v.optional(ReasonSchema),
  /** The seat whose "Why?" this answers. */
  to: v.optional(SeatSchema),
};

/** A line of open talk that a bot can understand and each reader sees in their own language. It may be a lie. */
export const ClaimSchema = v.variant('kind', [
  /** "I am the Mole." */
  v.strictObject({ kind: v.literal('role'), role: Word }),
  /** `instead` is the seat that the speaker voted for until now. */
  v.strictObject({
    kind: v.picklist(['suspect', 'trust']),
    seat: SeatSchema,
    instead: v.optional(SeatSchema),
    ...opinion,
  }),
  /** "I name nobody." */
  v.strictObject({ kind: v.literal('pass'), ...opinion }),
  /** "Why?", asked of a seat about its vote. */
  v.strictObject({ kind: v.literal('why'), seat: SeatSchema }),
  /** "I checked this seat, and it is on that side." */
  v.strictObject({ kind: v.literal('checked'), seat: SeatSchema, side: Word }),
  /** "I mean to do this." */
  v.strictObject({ kind: v.literal('plan'), do: Word }),
]);
export type Claim = v.InferOutput<typeof ClaimSchema>;

/** The claims that can carry a reason. */
export type Opinion = Extract<Claim, { kind: 'suspect' | 'trust' | 'pass' }>;

export const isOpinion = (claim: Claim): claim is Opinion =>
  claim.kind === 'suspect' || claim.kind === 'trust' || claim.kind === 'pass';

/** A claim as an app of format 1 can read it, or null if that app has no such kind. */
export function inFirstFormat(claim: Claim): Claim | null {
  if (claim.kind === 'why' || claim.kind === 'pass') return null;
  return isOpinion(claim) ? { kind: claim.kind, seat: claim.seat } : claim;
}

/** One kind of reason. Its `day` may always be left out. */
export interface ReasonWord {
  kind: string;
  /** The opinion that it is given for. */
  backs: Opinion['kind'];
  /** Set if it makes no sense without a `seat`. */
  needsSeat?: true;
}

/** The reasons that fit any game with open talk and a vote. */
export const COMMON_REASONS = [
  /** The speaker has nothing to show for it, and says so. */
  { kind: 'hunch', backs: 'suspect' },
  /** They have voted against the speaker. */
  { kind: 'voted-me', backs: 'suspect' },
  /** They have accused the speaker. */
  { kind: 'accused-me', backs: 'suspect' },
  /** They named someone, and gave only a hunch for it. `seat` is whom they named. */
  { kind: 'hasty', backs: 'suspect', needsSeat: true },
  /** They changed their vote. */
  { kind: 'wavered', backs: 'suspect' },
  /** `seat` has accused them, and the speaker goes along. */
  { kind: 'agree', backs: 'suspect', needsSeat: true },
  /** They say little. Only people give this one, since bots don't read typed chat. */
  { kind: 'quiet', backs: 'suspect' },
  /** A hunch in their favour. */
  { kind: 'seems-honest', backs: 'trust' },
  /** Others accuse them, but the speaker sees no proof. */
  { kind: 'no-case', backs: 'trust' },
  /** The speaker has too little against anyone. */
  { kind: 'no-grounds', backs: 'pass' },
  /** The speaker has yet to decide. */
  { kind: 'listening', backs: 'pass' },
] as const satisfies ReasonWord[];
export type CommonReason = (typeof COMMON_REASONS)[number]['kind'];

/** The words that a game's claims can hold. Bots say no others, and `suspect`, `trust`, `pass` and `why` fit every game. */
export interface ClaimWords {
  /** For `role`. */
  roles: readonly string[];
  /** For `checked`; the side that hides comes first. */
  sides: readonly string[];
  /** For `plan`. */
  plans: readonly string[];
  /** For `because`: the common ones, and the game's own. */
  reasons: readonly ReasonWord[];
}
