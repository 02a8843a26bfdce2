/** Works out which of the room's secrets this device holds, from its links and from the key rotations in the chain. */
import type { Box } from '../../crypto/keys';
import type { Ledger } from '../ledger';
import { SECRET_BYTES } from '../link';
import { joinProofOf, keyCommitmentOf } from '../record/key-rotation';
import { keyRotationIn } from '../record/record';
import type { PastKeyRotation } from '../wire/entry';
import { openSecret } from '../wire/secrets';
import type { Device } from './device';

/** The room's secrets that a device has. The secret changes whenever a member is removed. */
export interface Access {
  /** The newest secret that the device has. */
  secret: Uint8Array;
  /** `secret` has been replaced, and this device was not given the new one. */
  isOutdated: boolean;
  /** Oldest first, each with the id of the roster that replaced it. */
  former: { secret: Uint8Array; until: string }[];
  /** Secrets that the chain held so far doesn't mention. One of them may be newer than `secret`. */
  untried: Uint8Array[];
}

function secretFrom({ round, boxes, secrets }: PastKeyRotation, box: Box): Uint8Array | null {
  const copy = secrets[boxes.indexOf(box.key)] ?? secrets.at(-1);
  const secret = copy && openSecret(box, round, copy);
  return secret?.length === SECRET_BYTES ? secret : null;
}

export function accessOf({ ledger, box, seed, secrets = [seed] }: Device): Access {
  const { renewals } = ledger.record;
  const passed = renewals.flatMap((rotation) => secretFrom(rotation, box) ?? []);
  const held = new Map([...secrets, ...passed].map((secret) => [keyCommitmentOf(secret), secret]));

  // A key rotation on a branch that lost doesn't count.
  const lost = ledger
    .branches()
    .flatMap((branch) => branch.flatMap((one) => (one.kind === 'roster' && one.renewal) || []));
  const first = (renewals[0] ?? lost[0])?.closes;
  const commitments = first ? [first, ...renewals.map(({ opens }) => opens)] : [];
  const known = new Set([...commitments, ...lost.map(({ opens }) => opens)]);
  const [last] = secrets;
  const newest = commitments.findLast((one) => held.has(one));
  // If the chain doesn't mention the secret that was last in use, entries are missing and that secret is the newer one.
  const isAhead = !known.has(keyCommitmentOf(last));
  const secret = (!isAhead && held.get(newest ?? '')) || last;
  // A member who was offline for whole games may get the roster that rotated the secret without the chain before it.
  const unreached = ledger.keyRotationsAhead().map(keyRotationIn);
  const ahead = unreached.flatMap((rotation) => secretFrom(rotation, box) ?? []);
  const isClosedAhead = unreached.some(({ closes }) => closes === keyCommitmentOf(secret));
  const untried = [...ahead, ...secrets].filter(
    (one) => !known.has(keyCommitmentOf(one)) && keyCommitmentOf(one) !== keyCommitmentOf(secret),
  );

  return {
    secret,
    isOutdated:
      (isClosedAhead || (known.has(keyCommitmentOf(secret)) && keyCommitmentOf(secret) !== commitments.at(-1))) &&
      untried.length === 0,
    former: renewals.flatMap(({ id, closes }) => {
      const old = held.get(closes);
      return old ? { secret: old, until: id } : [];
    }),
    untried,
  };
}

/**
 * The secrets to listen under besides the present one. With `servesFormer`, each old secret comes with its migration
 * entries: the chain up to the roster that replaced it, from which members who still use it learn the new one.
 */
export function otherSecrets(ledger: Ledger, { former, untried }: Access, servesFormer: boolean) {
  const entriesUpTo = (until: string) => {
    const chain = ledger.trunk();
    const upTo = chain.slice(0, chain.findIndex(({ id }) => id === until) + 1);
    if (upTo.length === 0) return [until];
    return upTo.flatMap((entry) => [entry.id, ...(entry.kind === 'succession' ? entry.endorsements : [])]);
  };
  return [
    ...(servesFormer ? former : []).map(({ secret, until }) => ({ secret, migrationEntries: entriesUpTo(until) })),
    ...untried.slice(0, 1).map((secret) => ({ secret, migrationEntries: [] })),
  ];
}

/** The join proof for the secret that is most likely to be the present one. */
export function ownJoinProof(device: Device): string {
  const { secret, untried } = accessOf(device);
  return joinProofOf(untried[0] ?? secret);
}
