const KB = 1024;
const MB = KB * KB;

/** What every device enforces. All of it lies well above real use. */
export const LIMITS = {
  entryBytes: MB,
  roomEntries: 400_000,
  roomBytes: 256 * MB,
  /** Entries that nothing entitles yet. */
  waitingBytes: 16 * MB,
  broadcastBytes: 16 * KB,
  /** On one link between two beats: those that are heard, and those that are also passed on. */
  broadcastsHeard: 128,
  broadcastsPassedOn: 48,
  frameBytes: 16 * KB,
  /** The largest entry, with its wrapping. */
  messageBytes: MB + 64 * KB,
  batchEntries: 512,
  /** A single entry may exceed this, and then travels alone. */
  batchBytes: 256 * KB,
  /** What may wait on one link, to be sent or to be verified. */
  queueBytes: 8 * MB,
  peers: 32,
  relays: 8,
  /** Together with the site's, and those of former settings. */
  relaysWithFormer: 20,
  /** Secrets served or tried besides the present one. */
  oldKeyChannels: 3,
} as const;
