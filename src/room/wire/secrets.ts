/** How a game's secret travels to a new host: whole from the old one, or in shares from the players. */
import { combine, split } from 'shamir-secret-sharing';
import { fromText, toText } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import { majorityOf } from '../succession';
import type { Passed } from './entry';

const keyFor = (own: Box, other: string, round: number) => derive(own.sharedWith(other), 'passed', round);

export const pass = (from: Box, to: string, round: number, secret: Uint8Array): Passed => ({
  from: from.key,
  sealed: toText(seal(keyFor(from, to, round), secret)),
});

export const receive = (own: Box, round: number, { from, sealed }: Passed) =>
  open(keyFor(own, from, round), fromText(sealed));

/** One share for each seat. Any majority of them rebuilds the secret; fewer tell nothing of it. */
export const dealShares = async (secret: Uint8Array, seats: number): Promise<string[]> =>
  (await split(Uint8Array.from(secret), seats, majorityOf(seats))).map(toText);

/** The secret behind a commitment, or null if the shares don't give it. One false share among enough is got past. */
export async function rebuild(shares: Uint8Array[], committed: string): Promise<Uint8Array | null> {
  for (const some of [shares, ...shares.map((_, i) => shares.toSpliced(i, 1))]) {
    const secret = await combine(some.map((share) => Uint8Array.from(share))).catch(() => null);
    if (secret && commitment(secret) === committed) return secret;
  }
  return null;
}
