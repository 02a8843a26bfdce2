import type { Envelope } from '../../crypto/envelope';
import type { Box, Signer } from '../../crypto/keys';
import type { Game } from '../../engine/core';
import type { Ledger } from '../ledger';
import { signEntry, type Entry, type HostDraft, type PlayerDraft } from '../wire/entry';
import type { SiteTime } from './site-time';

/** The room's secrets that a device got from links. The one that it last used comes first. */
export type Secrets = readonly [Uint8Array, ...Uint8Array[]];

/**
 * What the host's and the player's code share on one device in one room: its keys, its ledger, and a way to publish.
 */
export interface Device {
  seed: Uint8Array;
  /** Tells apart the browsers that were given the same seed. It is empty in the browser that made the seed. */
  install: string;
  /** Absent in a room that has no invitation link. */
  secrets?: Secrets;
  /** Set in a solo or one-phone room, where no other device sees the entries and decoys would hide nothing. */
  isAlone?: boolean | undefined;
  signer: Signer;
  box: Box;
  games: readonly Game[];
  ledger: Ledger;
  /** This device's best estimate of the host's clock. */
  now(): number;
  siteTime?: SiteTime | undefined;
  /** Writes envelopes to durable storage. */
  keep(envelopes: Envelope[]): Promise<void>;
  /**
   * Stores the envelopes durably, and only then adds them to the ledger and sends them. If it rejects, nothing was
   * done.
   */
  publish(envelopes: Envelope[]): Promise<void>;
}

/** As much of a device as says who it is in its room. */
export type Identity = Pick<Device, 'ledger' | 'install'> & { signer: Pick<Signer, 'key'> };

/** Whether this browser hosts a branch of the chain: by default, the one that it follows. */
export const isHost = ({ ledger, signer, install }: Identity, record = ledger.record) =>
  record.host.key === signer.key && record.host.install === install;

/** Whether this device has the controls of a room that a dealer hosts. Any browser with the organiser's keys does. */
export const directsDealer = ({ ledger, signer }: Identity) => ledger.record.organiser?.key === signer.key;

const LIMITED: PlayerDraft['kind'][] = ['chat', 'note', 'command', 'cue'];

/** Sends all of these entries, or none. */
export async function sendAll(device: Device, drafts: PlayerDraft[], signer: Signer): Promise<true> {
  const { room, admission } = device.ledger;
  const envelopes = await Promise.all(drafts.map((draft) => signEntry(signer, { ...draft, room })));
  // What other devices would refuse for being over a limit must not look as if it was sent.
  const isLimited = drafts.some(({ kind }) => LIMITED.includes(kind));
  if (isLimited && admission.ration(envelopes).length < envelopes.length) throw new RoomError('too-many');
  await device.publish(envelopes);
  return true;
}

export const send = (device: Device, draft: PlayerDraft, signer: Signer = device.signer): Promise<true> =>
  sendAll(device, [draft], signer);

/**
 * Extends the host's chain. `basis` is the entries that the new one relies on, which are stored with it in case the
 * cache is lost.
 */
export async function append(
  device: Device,
  prev: string | null,
  draft: HostDraft,
  basis: Entry[] = [],
): Promise<true> {
  const envelope = await signEntry(device.signer, { ...draft, room: device.ledger.room, prev });
  // Another host's entry may have arrived while this one was being drafted and signed.
  if (prev !== device.ledger.record.head) throw new RoomError('overtaken');
  await device.publish([...basis.map((entry) => entry.envelope), envelope]);
  return true;
}

export const findGame = (games: readonly Game[], terms: { game: string; rules: number }) =>
  games.find(({ id, rules }) => id === terms.game && rules === terms.rules);

const ROOM_PROBLEMS = [
  'empty-name',
  'long-name',
  'long-text',
  'too-many',
  'silent',
  'phase-over',
  'bad-terms',
  'too-many-changes',
  'equal-hours',
  'unordered-hours',
  'fixed-hours',
  'bad-network',
  'no-link',
  'not-web-link',
  'broken-link',
  'link-with-login',
  'room-link',
  'long-link',
  'room-full',
  'overflowing',
  'no-such-member',
  'is-host',
  'needs-update',
  'has-a-seat',
  'no-majority',
  'bad-shares',
  'unseen',
  'overtaken',
  'is-organiser',
  'handing-over',
  'cannot-start',
  'old-room',
  'old-dealer',
  'dealer-and-sharers',
  'game-on',
  'too-many-seats',
  'held',
  'needs-mailbox',
  'not-organiser',
  'old-format',
  'is-master',
  'too-many-scheduled',
  'announced',
] as const;
export type RoomProblem = (typeof ROOM_PROBLEMS)[number];

export const isRoomProblem = (text: unknown): text is RoomProblem => ROOM_PROBLEMS.some((one) => one === text);

/** A command that was refused, with the reason. Nothing was changed. */
export class RoomError extends Error {
  constructor(readonly problem: RoomProblem) {
    super(problem);
  }
}
