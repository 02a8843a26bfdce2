import type { Envelope } from '../crypto/envelope';

/** How a room's devices reach each other. An empty list stands for the site's own. */
export interface Settings {
  relays: string[];
  iceServers: { urls: string; username?: string | undefined; credential?: string | undefined }[];
  mailbox: boolean;
}

/** Settings that were replaced. Some device may still go by them. */
export interface FormerSettings extends Settings {
  /** The ids of the entries from which such a device learns of the change. */
  farewell: string[];
}

/** What this device is to the room just now. */
export interface Participation {
  /** Whether it is the one whose broadcasts everyone needs, and that needs everyone's. */
  isHub: boolean;
  /** Whether all who matter are online, so that entries need not hurry to the mailbox. */
  isLive: boolean;
  /** Whether the hub is online. A device that doesn't hear it looks on the spare relays too. */
  isHubHeard?: boolean;
  /** Whether the game goes on over days, so that a hub that isn't online is no sign of trouble. */
  mayHubSleep?: boolean;
}

/** The part of a room's history that is in use. Earlier games are put away, and no longer travel. */
export interface Volume {
  /** It starts at 0 and only rises, not always by one. */
  number: number;
  /** The entries that apps of format 1 need to find in their own mailbox. With `none`, no such app writes there either. */
  legacy: 'all' | 'none' | ReadonlySet<string>;
}

/** What the room is asked before an entry from another device is kept. */
export interface Admission {
  /** Cheap, and asked before the signature is checked. `later` may turn into `now` once `version` has changed. */
  judge(entry: Envelope): 'now' | 'later' | 'never';
  /** Those of `entries` that can be taken now, all together. */
  ration(entries: readonly Envelope[]): Envelope[];
  version(): number;
  /** The same object for as long as nothing in it changes. Without this, the room stays at volume 0, in format 1. */
  volume?(): Volume;
}

/** A secret that some device may go by, though this one doesn't. */
export interface OtherSecret {
  secret: Uint8Array;
  /** The ids of the entries from which such a device learns of the change. It is given no others. */
  farewell: string[];
}

export interface SyncOptions {
  room: string;
  secret: Uint8Array;
  settings: Settings;
  admission: Admission;
  /** Whether to keep the room in IndexedDB. */
  cache: boolean;
}

export type RelayState = 'connecting' | 'up' | 'down';

/** Why a relay won't take events, or won't answer queries. */
export interface Refusal {
  cause: 'rate-limited' | 'banned' | 'pow' | 'blocked' | 'restricted' | 'auth-required' | 'other';
  /** The relay's own, cut to one short line. They may be empty, and are not to be trusted. */
  words: string;
}

export type CacheState = 'ok' | 'full' | 'blocked';

/**
 * The mailbox on one relay. It is `refusing` after three failures in a row to read or to post, and `withholding` if it
 * has accepted a letter and won't give it back.
 */
export type MailboxState = 'reading' | 'ready' | 'refusing' | 'withholding';

export interface RelayStatus {
  url: string;
  state: RelayState;
  box: MailboxState;
  refusal: Refusal | null;
  /** A relay may refuse ephemeral events and take stored ones, or the other way round. A rate limit leaves both true. */
  passesSignals: boolean;
  takesMail: boolean;
  /** Whether it has limited our rate in the last few minutes. */
  isScarce: boolean;
  /** Every device uses the `core`. A `spare` has stepped in, and one that is `watched` is only listened to and read. */
  role: 'core' | 'spare' | 'watched';
  /** Whether it is outside the room's present list: the site's, or from other settings. */
  isFormer: boolean;
}

export interface SyncStatus {
  relays: RelayStatus[];
  /** Devices with a working link to this one. */
  peers: number;
  /** Devices that have been heard from, with a handshake under way. */
  connecting: number;
  /** Whether the hub and this device, or this hub and some device, hear each other only through relays. */
  isRelayed: boolean;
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
  /** Drops entries that the room has put away, from memory and from the cache. */
  forget(ids: string[]): void;
  /** Whether the room holds all that it can, so that no entry gets through any more. */
  isFull(): boolean;
  /** Reports each new entry, also those given to `add`, which it does before `add` returns. */
  onEntries(listener: (entries: Envelope[]) => void): void;
  /** Whether an entry is safe from this device's going: a relay has it or, failing that, another device. */
  isShared(id: string): boolean;
  /** Whether a linked device is known to hold an entry, even if that is not yet enough to call it shared. */
  isWithPeer(id: string): boolean;
  /** Sends a short message from the hub to all who are online, or from anyone else to the hub. It is not stored, and may be lost. */
  broadcast(message: Uint8Array): void;
  /** Relays carry only some broadcasts. `pause` then says for how many more milliseconds the sender may be silent. */
  onBroadcast(listener: (message: Uint8Array, pause?: number) => void): void;
  /** Follows new settings at once. `former` ones, oldest first, are served too. */
  configure(settings: Settings, former: FormerSettings[]): void;
  /** Leaves all that was reached under the last secret. With null, the room stays closed but for the `others`. */
  rekey(secret: Uint8Array | null, others: OtherSecret[]): void;
  play(participation: Participation): void;
  status(): SyncStatus;
  collected(): Collected;
  /** Also fires when `isShared` or `collected` changes. */
  onStatus(listener: () => void): void;
  /** Tries the relays and the peers again now, without waiting out a back-off. */
  reconnect(): void;
  close(): Promise<void>;
}
