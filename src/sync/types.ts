import type { Envelope } from '../crypto/envelope';

export interface SyncOptions {
  room: string;
  secret: Uint8Array;
  /** From the room's link. They replace the site's own. */
  relays?: string[];
  /** A cheap check on an entry from a peer, made before its signature is verified. */
  admit: (entry: Envelope) => boolean;
  /** Whether to keep the room in IndexedDB. */
  cache: boolean;
}

export type RelayState = 'connecting' | 'up' | 'down';
export type CacheState = 'ok' | 'full' | 'blocked';

export interface SyncStatus {
  relays: { url: string; state: RelayState }[];
  /** Devices with a working link to this one. */
  peers: number;
  /** Devices that have been heard from, with a handshake under way. */
  connecting: number;
  cache: CacheState;
}

/** How sure a device can be that nothing is waiting for it. */
export interface Collected {
  /** `done` once, since it opened, woke or lost all relays, it has read to the end of every relay that answers. */
  mailbox: 'off' | 'pending' | 'done';
  /** Whether it holds all that some linked peer holds. */
  peer: boolean;
}

/** One room's entries, shared with whoever else has its secret. */
export interface Sync {
  entries(): Envelope[];
  /** Takes entries on trust and passes them on. Repeats are harmless. */
  add(entries: Envelope[]): void;
  /** Reports each new entry, also those given to `add`, which it does before `add` returns. */
  onEntries(listener: (entries: Envelope[]) => void): void;
  /** Whether another device is known to hold an entry. */
  isShared(id: string): boolean;
  /** Sends a short message to the devices that are online now. It is not stored, and may be lost. */
  shout(message: Uint8Array): void;
  onShout(listener: (message: Uint8Array) => void): void;
  status(): SyncStatus;
  collected(): Collected;
  /** Also fires when `isShared` or `collected` changes. */
  onStatus(listener: () => void): void;
  /** Tries the relays and the peers again now, without waiting out a back-off. */
  reconnect(): void;
  close(): Promise<void>;
}
