/** What a room accepts. Lengths of text are in UTF-16 code units, as an input's `maxlength` counts them. */
export const LIMITS = {
  /** Players and watchers together, the host included. */
  members: 32,
  /** What a reader would count as letters; an emoji is one. */
  nameLetters: 24,
  nameLength: 200,
  chatLength: 500,
  noteLength: 200,
  /** For each seat in a phase, and for each member between two games. */
  chatLines: 500,
  /** For the whole table in a phase, decoys included. */
  notes: 2000,
  /** For each seat in a phase, decoys included. */
  declarations: 300,
  playerEntryBytes: 2048,
  successionBytes: 4096,
  hostEntryBytes: 1_000_000,
  /** Each change of host adds about 2 kB to a checkpoint, and an election about 15 kB. */
  checkpointBytes: 900_000,
  /** In one entry, so that it always fits. */
  receipts: 512,
} as const;

const MB = 1024 * 1024;

/** How much a device keeps of what others send, beyond the limits of one phase. */
export const BUDGETS = {
  /** An entry counts as at least this large, so a budget of bytes also bounds the number of entries. */
  minBytes: 640,
  /** In one game: for a seat, or for a member outside play, and for everyone together. */
  chatBytesEach: 4 * MB,
  chatBytes: 48 * MB,
  notesInGame: 8000,
  /** A member's commitments, nonces and endorsements in one game. */
  memberBytes: MB,
  /** Entries of one kind, under a key that is no longer in force, which the chain doesn't cite. */
  lateEach: 64,
  lateBytes: 8 * MB,
  /** Under one link: joins by one key, by all who aren't members, and by all who are. */
  joinsEach: 100,
  joinRequests: 256,
  changes: 1000,
  /** A member's claims to have been elected host. */
  electionClaims: 32,
  /** Second versions of an entry of the chain: the present host's, and those of all former hosts. */
  forks: 64,
  formerHostsBytes: 16 * MB,
  /** Checkpoints by anyone but the present host. */
  checkpoints: 64,
  /** What hosts sign in a newer format. It is kept for when the app has been updated. */
  unreadableBytes: 16 * MB,
} as const;

/** How many players it takes to elect a host, and so how many shares it takes to rebuild a game's secret. */
export const majorityOf = (players: number) => Math.floor(players / 2) + 1;
