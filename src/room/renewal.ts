/** Removing a member renews the room's secret. The roster that leaves them out passes the new one to all who stay. */
import { randomBytes } from '../crypto/bytes';
import type { Box } from '../crypto/keys';
import { SECRET_BYTES } from './link';
import type { RoomRecord } from './record';
import type { Member, Passed } from './wire/entry';
import { pass, receive } from './wire/secrets';

export interface Renewal {
  /** The id of the roster that made it. */
  entry: string;
  /** Null for a device that was not a member then. */
  secret: Uint8Array | null;
}

/** One copy for each member, in the roster's order, and a last one for the host, who may not have joined. */
export function renewSecret(host: Box, members: readonly Member[], round: number): Passed[] {
  const secret = randomBytes(SECRET_BYTES);
  return [...members.map(({ box }) => box), host.key].map((box) => pass(host, box, round, secret));
}

/** Oldest first. */
export function renewalsFor({ renewals }: RoomRecord, own: Box): Renewal[] {
  return renewals.map(({ id, round, members, secrets = [] }) => {
    const copy = secrets[members.findIndex(({ box }) => box === own.key)] ?? secrets.at(-1);
    const secret = copy && receive(own, round, copy);
    return { entry: id, secret: secret?.length === SECRET_BYTES ? secret : null };
  });
}
