import * as v from 'valibot';
import { SeatSchema } from './move';

const Word = v.pipe(v.string(), v.maxLength(24));

/** A line of open talk that a bot can understand and each reader sees in their own language. It may be a lie. */
export const ClaimSchema = v.variant('kind', [
  /** "I am the Mole." */
  v.strictObject({ kind: v.literal('role'), role: Word }),
  v.strictObject({ kind: v.picklist(['suspect', 'trust']), seat: SeatSchema }),
  /** "I checked this seat, and it is on that side." */
  v.strictObject({ kind: v.literal('checked'), seat: SeatSchema, side: Word }),
  /** "I mean to do this." */
  v.strictObject({ kind: v.literal('plan'), do: Word }),
]);
export type Claim = v.InferOutput<typeof ClaimSchema>;

/** The words that a game's claims can hold. Bots say no others, and `suspect` and `trust` fit every game. */
export interface ClaimWords {
  /** For `role`. */
  roles: readonly string[];
  /** For `checked`; the side that hides comes first. */
  sides: readonly string[];
  /** For `plan`. */
  plans: readonly string[];
}
