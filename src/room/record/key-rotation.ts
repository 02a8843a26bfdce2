/**
 * Removing a member renews the room's secret. The roster that leaves them out passes the new one to all who stay. It
 * also names the *door* of each secret, by which any device can tell a link or a join to be old or new.
 */
import { fromBase64Url, randomBytes, toBase64Url } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import type { Device } from '../device/device';
import type { Ledger } from '../ledger';
import { SECRET_BYTES } from '../link';
import { renewalIn, type RoomRecord } from './record';
import type { Entry, Member, PastRenewal, Renewal } from '../wire/entry';
import { pass, receive } from '../wire/secrets';

/** What a join shows to prove that its author has the link. */
const ticketOf = (secret: Uint8Array) => toBase64Url(derive(secret, 'ticket'));
const doorFor = (ticket: string) => commitment(fromBase64Url(ticket));

/** Every view asks for these. */
const knownDoors = new WeakMap<Uint8Array, string>();

function doorOf(secret: Uint8Array): string {
  const door = knownDoors.get(secret) ?? doorFor(ticketOf(secret));
  knownDoors.set(secret, door);
  return door;
}

/** Whether a join was made with the present link. Until a renewal, only its holders can reach the room at all. */
export function fitsDoor({ renewals }: RoomRecord, { ticket }: Pick<Entry<'join'>, 'ticket'>): boolean {
  const last = renewals.at(-1);
  return !last || doorFor(ticket) === last.opens;
}

/** One copy for each member, in the roster's order, and a last one for the host, who may not have joined. */
export function renewSecret(host: Box, old: Uint8Array, members: readonly Member[], round: number): Renewal {
  const secret = randomBytes(SECRET_BYTES);
  const secrets = [...members.map(({ box }) => box), host.key].map((box) => pass(host, box, round, secret));
  return { closes: doorOf(old), opens: doorOf(secret), secrets };
}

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

function secretFrom({ round, boxes, secrets }: PastRenewal, box: Box): Uint8Array | null {
  const copy = secrets[boxes.indexOf(box.key)] ?? secrets.at(-1);
  const secret = copy && receive(box, round, copy);
  return secret?.length === SECRET_BYTES ? secret : null;
}

export function accessOf({ ledger, box, seed, secrets = [seed] }: Device): Access {
  const { renewals } = ledger.record;
  const passed = renewals.flatMap((renewal) => secretFrom(renewal, box) ?? []);
  const held = new Map([...secrets, ...passed].map((secret) => [doorOf(secret), secret]));

  // A renewal on a branch that lost is undone.
  const lost = ledger
    .branches()
    .flatMap((branch) => branch.flatMap((one) => (one.kind === 'roster' && one.renewal) || []));
  const first = (renewals[0] ?? lost[0])?.closes;
  const doors = first ? [first, ...renewals.map(({ opens }) => opens)] : [];
  const known = new Set([...doors, ...lost.map(({ opens }) => opens)]);
  const [last] = secrets;
  const newest = doors.findLast((door) => held.has(door));
  // Entries may be missing, and then the secret that was last in use is ahead of them.
  const isAhead = !known.has(doorOf(last));
  const secret = (!isAhead && held.get(newest ?? '')) || last;
  // A member who slept through whole games finds the roster that renewed the secret, without the chain before it.
  const unreached = ledger.renewalsAhead().map(renewalIn);
  const ahead = unreached.flatMap((renewal) => secretFrom(renewal, box) ?? []);
  const isClosedAhead = unreached.some(({ closes }) => closes === doorOf(secret));
  const untried = [...ahead, ...secrets].filter((one) => !known.has(doorOf(one)) && doorOf(one) !== doorOf(secret));

  return {
    secret,
    isOutdated:
      (isClosedAhead || (known.has(doorOf(secret)) && doorOf(secret) !== doors.at(-1))) && untried.length === 0,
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
export function ownTicket(device: Device): string {
  const { secret, untried } = accessOf(device);
  return ticketOf(untried[0] ?? secret);
}
