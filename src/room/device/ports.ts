import type { Envelope } from '../../crypto/envelope';
import type { PastGames } from '../checkpoints/archive';

/** What moves entries between devices. It hands over only entries whose signatures hold, each of them once. */
export interface Carrier {
  /** Every entry held now. */
  entries(): Envelope[];
  /** Takes entries that this device made or has kept, unverified, and passes them on. Repeats are harmless. */
  add(entries: Envelope[]): void;
  /** Reports each new entry, also those given to `add`, which it does before `add` returns. */
  onEntries(listener: (entries: Envelope[]) => void): void;
  /** Drops entries that have been put away. */
  forget?(ids: string[]): void;
  /** Whether it holds all that it can, so that no entry gets through any more. */
  isFull?(): boolean;
  /** Whether an entry has left this device, or another device is known to hold it. */
  isShared(id: string): boolean;
  /** Whether a linked device is known to hold an entry, even if that is not yet enough to call it shared. */
  isWithPeer?(id: string): boolean;
  /**
   * Whether this device has caught up since it woke: with what the relays hold, and with some linked peer.
   * `off` means that the room has no mailbox.
   */
  collected(): { mailbox: 'off' | 'pending' | 'done'; peer: boolean };
  /** Sends a short message from the host to all who are online, or from a guest to the host. It is not stored, and may be lost. */
  broadcast(message: Uint8Array): void;
  /** Relays carry only some broadcasts. `pause` then says for how many more milliseconds the sender may be silent. */
  onBroadcast(listener: (message: Uint8Array, pause?: number) => void): void;
}

/** Durable storage for what this device can't afford to lose. */
export interface DurableStore {
  /** Resolves once all of `entries` are on disk. If it rejects, none of them is. */
  keep(entries: Envelope[]): Promise<void>;
  /** Stores what the session is to be given as `pins` next time. Without it, a reload keeps only this device's last vote. */
  keepPins?(pins: string[]): Promise<void>;
  /** Stores games for reading later, and in the same step stops keeping their entries. */
  archive?(past: PastGames): Promise<void>;
}
