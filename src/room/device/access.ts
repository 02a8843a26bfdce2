/** Works out which of the room's secrets this device holds, from its links and from the key rotations in the chain. */
import type { Box } from '../../crypto/keys';
import type { Ledger } from '../ledger';
import { SECRET_BYTES } from '../link';
import { joinProofOf, keyCommitmentOf } from '../record/key-rotation';
import { keyRotationIn } from '../record/record';
import type { PastKeyRotation } from '../wire/entry';
import { openSecret } from '../wire/secrets';
import type { Device } from './device';

/** Which of the room's secrets a device has, and what each is good for. */
export interface Access {
  /** The newest that it knows of. */
  secret: Uint8Array;
  /** That one has been replaced, and this device was not told by what. */
  isOutdated: boolean;
  /** Oldest first, each with the id of the roster that replaced it. */
  former: { secret: Uint8Array; until: string }[];
  /** From links that the entries held so far say nothing about. One may be newer than `secret`. */
  untried: Uint8Array[];
}

function secretFrom({ round, boxes, secrets }: PastKeyRotation, box: Box): Uint8Array | null {
  const copy = secrets[boxes.indexOf(box.key)] ?? secrets.at(-1);
  const secret = copy && openSecret(box, round, copy);
  return secret?.length === SECRET_BYTES ? secret : null;
}

export function accessOf({ ledger, box, seed, secrets = [seed] }: Device): Access {
  const { renewals } = ledger.record;
  const passed = renewals.flatMap((renewal) => secretFrom(renewal, box) ?? []);
  const held = new Map([...secrets, ...passed].map((secret) => [keyCommitmentOf(secret), secret]));

  // A renewal on a branch that lost is undone.
  const lost = ledger
    .branches()
    .flatMap((branch) => branch.flatMap((one) => (one.kind === 'roster' && one.renewal) || []));
  const first = (renewals[0] ?? lost[0])?.closes;
  const commitments = first ? [first, ...renewals.map(({ opens }) => opens)] : [];
  const known = new Set([...commitments, ...lost.map(({ opens }) => opens)]);
  const [last] = secrets;
  const newest = commitments.findLast((one) => held.has(one));
  // Entries may be missing, and then the secret that was last in use is ahead of them.
  const isAhead = !known.has(keyCommitmentOf(last));
  const secret = (!isAhead && held.get(newest ?? '')) || last;
  // A member who slept through whole games finds the roster that renewed the secret, without the chain before it.
  const unreached = ledger.keyRotationsAhead().map(keyRotationIn);
  const ahead = unreached.flatMap((renewal) => secretFrom(renewal, box) ?? []);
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

/** The secrets to listen under besides the present one. With `servesFormer`, this device tells each former one's holders how it ended. */
export function otherSecrets(ledger: Ledger, { former, untried }: Access, servesFormer: boolean) {
  const farewell = (until: string) => {
    const chain = ledger.trunk();
    const upTo = chain.slice(0, chain.findIndex(({ id }) => id === until) + 1);
    if (upTo.length === 0) return [until];
    return upTo.flatMap((entry) => [entry.id, ...(entry.kind === 'succession' ? entry.endorsements : [])]);
  };
  return [
    ...(servesFormer ? former : []).map(({ secret, until }) => ({ secret, farewell: farewell(until) })),
    ...untried.slice(0, 1).map((secret) => ({ secret, farewell: [] })),
  ];
}

/** The ticket of the link that is likeliest to be the present one. */
export function ownJoinProof(device: Device): string {
  const { secret, untried } = accessOf(device);
  return joinProofOf(untried[0] ?? secret);
}
