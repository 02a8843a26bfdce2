import type { Online } from '../wire/presence';

export const HEARTBEAT_MS = 3000;
export const ABSENT_AFTER_MS = 10_000;
/** A hidden tab may get only one tick a minute, and is still awake. */
export const SLEEP_MS = 70_000;

export const NOBODY: Online = { members: [], seats: [] };

/** What a device knows of who is online. */
export interface Presence {
  readonly online: Online;
  readonly hostOnline: boolean;
  /** What to add to this device's clock to get the host's. */
  readonly skew: number;
  /** Sends a sign of life if one is due, or `now` whatever the time. */
  heartbeat(now?: boolean): Promise<void>;
  /** `pause` is how much longer than usual the sender may now be silent. */
  hear(message: Uint8Array, pause?: number): Promise<void>;
}

export type Broadcast = (message: Uint8Array) => void;
