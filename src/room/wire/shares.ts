/** Shamir shares of a game's secret, which let a majority of the players pass it to a new host if the old one is gone. */
import { combine, split } from 'shamir-secret-sharing';
import { toBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import { majorityOf } from './limits';

/** One share for each seat. Any majority of them rebuilds the secret; fewer tell nothing of it. */
export const dealShares = async (secret: Uint8Array, seats: number): Promise<string[]> =>
  (await split(Uint8Array.from(secret), seats, majorityOf(seats))).map(toBase64Url);

async function secretFrom(shares: Uint8Array[], committed: string): Promise<Uint8Array | null> {
  const secret = await combine(shares.map((share) => Uint8Array.from(share))).catch(() => null);
  return secret && commitment(secret) === committed ? secret : null;
}

/**
 * The secret that matches a commitment, or null if the shares don't give it. It survives one false share if the rest
 * are enough.
 */
export async function rebuild(shares: Uint8Array[], committed: string): Promise<Uint8Array | null> {
  for (const some of [shares, ...shares.map((_, i) => shares.toSpliced(i, 1))]) {
    const secret = await secretFrom(some, committed);
    if (secret) return secret;
  }
  return null;
}

/**
 * Whether all of these are true shares of the committed secret: every run of a majority of consecutive shares must
 * rebuild it.
 */
export async function sharesHold(shares: Uint8Array[], committed: string): Promise<boolean> {
  const needed = majorityOf(shares.length);
  const runs = shares.slice(needed - 1).map((_, first) => shares.slice(first, first + needed));
  return (await Promise.all(runs.map((run) => secretFrom(run, committed)))).every((secret) => secret !== null);
}
