/** Fits what a bot wants to say to the table that it sits at. */
import { inFirstFormat, isOpinion, type Claim, type Intent } from '../../engine/core';

export interface Audience {
  /** In a game of format 1 an older app may be at the table, and it drops a line that it can't read whole. */
  isFirstFormat: boolean;
  /** Whether the bot plays a clone in a person's seat. A line that no person can tap would give that away. */
  posesAsPerson: boolean;
  /** There everyone sees who has the phone, so any line at all would. */
  isOnOnePhone: boolean;
}

export const isAnswer = (intent: Intent) =>
  'claim' in intent && isOpinion(intent.claim) && intent.claim.to !== undefined;

/** An opinion as the quick lines offer it: with no day, and no word of an earlier vote. */
function asTapped(claim: Claim): Claim {
  if (!isOpinion(claim)) return claim;
  const plain: Claim = claim.kind === 'pass' ? { kind: claim.kind } : { kind: claim.kind, seat: claim.seat };
  if (!claim.because) return plain;
  const { kind, seat } = claim.because;
  return { ...plain, because: seat === undefined ? { kind } : { kind, seat } };
}

export function fitTo({ isFirstFormat, posesAsPerson, isOnOnePhone }: Audience, intents: Intent[]): Intent[] {
  if (posesAsPerson && isOnOnePhone) return intents.filter((intent) => 'move' in intent);
  if (!isFirstFormat && !posesAsPerson) return intents;
  return intents.flatMap((intent): Intent | [] => {
    if (!('claim' in intent)) return intent;
    // An answer that lost its mark would not count as given, and the bot would give it again and again.
    const claim = isAnswer(intent) ? null : (isFirstFormat ? inFirstFormat : asTapped)(intent.claim);
    return claim ? { seat: intent.seat, claim } : [];
  });
}
