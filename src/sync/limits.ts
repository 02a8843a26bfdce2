const KB = 1024;
const MB = KB * KB;

/** The limits that every device enforces on its peers. All of them lie well above real use. */
export const LIMITS = {
  entryBytes: MB,
  roomEntries: 400_000,
  roomBytes: 256 * MB,
  /** Entries that wait for an earlier one, such as the entry that admits their signer. */
  waitingBytes: 16 * MB,
  broadcastBytes: 16 * KB,
  /** For one peer in one heartbeat interval: how many broadcasts are accepted, and how many are also passed on. */
  broadcastsHeard: 128,
  broadcastsPassedOn: 48,
  frameBytes: 16 * KB,
  /** The largest entry, plus its headers. */
  messageBytes: MB + 64 * KB,
  batchEntries: 512,
  /** A single entry may exceed this, and then travels alone. */
  batchBytes: 256 * KB,
  /** What may be queued for one peer, either to be sent or to be verified. */
  queueBytes: 8 * MB,
  peers: 32,
  relays: 8,
  /** The room's relays plus the site's and those of former settings. */
  relaysWithFormer: 20,
  /** Room secrets that are kept open besides the current one. */
  oldKeyChannels: 3,
} as const;
