/** What a session needs from the platform that it runs on: a way to exchange entries, durable storage and clocks. */
import type { Envelope } from '../../crypto/envelope';
import type { PastGames } from '../checkpoints/archive';

/** Moves entries between devices. It delivers only entries whose signatures are valid, and each of them once. */
export interface Carrier {
  /** Every entry held now. */
  entries(): Envelope[];
  /**
   * Takes entries that this device signed or stored, without verifying them, and sends them on. Repeats are harmless.
   */
  add(entries: Envelope[]): void;
  /** Reports each new entry. Those given to `add` are reported too, before `add` returns. */
  onEntries(listener: (entries: Envelope[]) => void): void;
  /** Drops entries that have been archived. */
  forget?(ids: string[]): void;
  /** Whether it has reached its storage limit, so that no new entry can be sent. */
  isFull?(): boolean;
  /** Whether an entry has left this device, or another device is known to hold it. */
  isShared(id: string): boolean;
  /** Whether a connected peer is known to hold an entry, even if that is not yet enough for `isShared`. */
  isWithPeer?(id: string): boolean;
  /**
   * Whether this device has caught up since it woke: with the mailbox at the relays, and with some connected peer.
   * `off` means that the room has no mailbox.
   */
  collected(): { mailbox: 'off' | 'pending' | 'done'; peer: boolean };
  /** Sends a short message from the host to all who are online, or from a guest to the host. It is not stored, and may be lost. */
  broadcast(message: Uint8Array): void;
  /**
   * Relays carry only some broadcasts. For one that came that way, `pause` is how many extra ms the sender may now be
   * silent.
   */
  onBroadcast(listener: (message: Uint8Array, pause?: number) => void): void;
}

/** Durable storage for what this device can't afford to lose. */
export interface DurableStore {
  /** Resolves once all of `entries` are on disk. If it rejects, none of them is. */
  keep(entries: Envelope[]): Promise<void>;
  /**
   * Stores the pins to give the session when the room is next opened. Without it, only the device's last vote survives
   * a reload.
   */
  keepPins?(pins: string[]): Promise<void>;
  /** Moves a batch of entries out of those that `keep` stored and into the archive, in one transaction. */
  archive?(past: PastGames): Promise<void>;
}

/** The ways to tell the time, all in milliseconds. */
export interface Clocks {
  /** The time of day. Its owner may set it wrong, or change it. */
  now: () => number;
  /** A clock that nobody can set. Some systems stop it during sleep. */
  steady: () => number;
  /** A clock that nobody can set and that runs during sleep. Browsers have none. */
  sinceBoot?: (() => number) | undefined;
  /** The time of day at the site's server, or NaN. It never rejects, and gives up after some seconds. */
  atSite?: (() => Promise<number>) | undefined;
}

/** Who has had the host's phone in the open phase, where friends share it in a room with other devices. */
export interface PhoneTurns {
  /** Whether this member has finished a turn with it. */
  hasHadPhone(key: string): boolean;
  /** The seats of those who have yet to take it. */
  waitingSeats(): number[];
}
