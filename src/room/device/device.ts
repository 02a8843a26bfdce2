import type { Envelope } from '../../crypto/envelope';
import type { Box, Signer } from '../../crypto/keys';
import type { Game } from '../../engine/core';
import type { Ledger } from '../ledger';
import { signEntry, type Entry, type HostDraft, type PlayerDraft } from '../wire/entry';

/** The room's secrets that links gave a device, first the one that it last went by. */
export type Secrets = readonly [Uint8Array, ...Uint8Array[]];

/** One browser's place in one room: what the host's and the player's duties are done with. */
export interface Device {
  seed: Uint8Array;
  /** Tells this browser from others that were given the same seed. Empty in the one that made it. */
  install: string;
  /** A room that no link leads to needs none. */
  secrets?: Secrets;
  /** Set in a solo or one-phone room, where no other device sees the entries and decoys would hide nothing. */
  isAlone?: boolean | undefined;
  signer: Signer;
  box: Box;
  games: readonly Game[];
  ledger: Ledger;
  /** The host's clock, as well as this device knows it. */
  now(): number;
  /** Stores envelopes for good. */
  keep(envelopes: Envelope[]): Promise<void>;
  /** Stores the envelopes for good, and only then lets them go. If it rejects, nothing has happened. */
  publish(envelopes: Envelope[]): Promise<void>;
}

/** Whether this browser hosts a branch of the chain: by default, the one that it follows. */
export const isHost = ({ ledger, signer, install }: Device, record = ledger.record) =>
  record.host.key === signer.key && record.host.install === install;

export async function send(device: Device, draft: PlayerDraft, signer: Signer = device.signer): Promise<true> {
  const envelope = await signEntry(signer, { ...draft, room: device.ledger.room });
  // Talk that nobody would take must not look sent.
  const isTalk = draft.kind === 'chat' || draft.kind === 'note';
  if (isTalk && device.ledger.admission.judge(envelope) !== 'now') throw new RoomError('too-many');
  await device.publish([envelope]);
  return true;
}

/** Extends the host's chain. `basis` is stored with the new entry: what the host accepted must outlive the cache. */
export async function append(
  device: Device,
  prev: string | null,
  draft: HostDraft,
  basis: Entry[] = [],
): Promise<true> {
  const envelope = await signEntry(device.signer, { ...draft, room: device.ledger.room, prev });
  // The draft was made from the chain as it stood, and another host's entry may have come since.
  if (prev !== device.ledger.record.head) throw new RoomError('overtaken');
  await device.publish([...basis.map((entry) => entry.envelope), envelope]);
  return true;
}

export const findGame = (games: readonly Game[], terms: { game: string; rules: number }) =>
  games.find(({ id, rules }) => id === terms.game && rules === terms.rules);

export type RoomProblem =
  | 'empty-name'
  | 'long-name'
  | 'long-text'
  | 'too-many'
  | 'silent'
  | 'phase-over'
  | 'bad-terms'
  | 'bad-network'
  | 'room-full'
  | 'overflowing'
  | 'no-such-member'
  | 'is-host'
  | 'needs-update'
  | 'has-a-seat'
  | 'no-majority'
  | 'bad-shares'
  | 'unseen'
  | 'overtaken';

/** A request that the room turns down, with the cause. Nothing was changed. */
export class RoomError extends Error {
  constructor(readonly problem: RoomProblem) {
    super(problem);
  }
}
