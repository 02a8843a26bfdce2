/**
 * Removing a member rotates the room's secret. The roster that leaves them out passes the new secret to all who stay.
 * It also publishes a *key commitment* for the old secret and for the new, by which any device can tell whether a link
 * or a join is current without learning the secret.
 */
import { fromBase64Url, randomBytes, toBase64Url } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import { SECRET_BYTES } from '../link';
import type { Entry, KeyRotation, Member } from '../wire/entry';
import { sealSecret } from '../wire/secrets';
import type { RoomRecord } from './record';

/** What a join carries, in `ticket`, to prove that its author has the room's link. */
export const joinProofOf = (secret: Uint8Array) => toBase64Url(derive(secret, 'ticket'));
const commitmentTo = (joinProof: string) => commitment(fromBase64Url(joinProof));

/** A cache, since every view computes these. */
const knownCommitments = new WeakMap<Uint8Array, string>();

export function keyCommitmentOf(secret: Uint8Array): string {
  const known = knownCommitments.get(secret) ?? commitmentTo(joinProofOf(secret));
  knownCommitments.set(secret, known);
  return known;
}

/**
 * Whether a join was made with the present link. Before the first rotation, anyone who can reach the room has that
 * link.
 */
export function hasCurrentJoinProof({ renewals }: RoomRecord, { ticket }: Pick<Entry<'join'>, 'ticket'>): boolean {
  const last = renewals.at(-1);
  return !last || commitmentTo(ticket) === last.opens;
}

/**
 * Makes a new secret, with a copy for each member in the roster's order, and a last one for the host, who may not be a
 * member.
 */
export function rotateSecret(host: Box, old: Uint8Array, members: readonly Member[], round: number): KeyRotation {
  const secret = randomBytes(SECRET_BYTES);
  const secrets = [...members.map(({ box }) => box), host.key].map((box) => sealSecret(host, box, round, secret));
  return { closes: keyCommitmentOf(old), opens: keyCommitmentOf(secret), secrets };
}
