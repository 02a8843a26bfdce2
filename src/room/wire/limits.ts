/** What a room accepts. Lengths of text are in UTF-16 code units, as an input's `maxlength` counts them. */
export const LIMITS = {
  /** Players and watchers together, the host included. */
  members: 32,
  /** Counted in graphemes, so an emoji is one letter. */
  nameLetters: 24,
  nameLength: 200,
  /** A few lines about a character, and the name of their portrait. */
  aboutLength: 300,
  portraitLength: 24,
  /** Chat, a note, an announcement, or a line of a private channel. */
  postLength: 4000,
  /** Chat and a note in a room of format 1. */
  chatLength: 500,
  noteLength: 200,
  /** The link to a voice call. The longest in common use, a Teams meeting's, has about 300 characters. */
  callLength: 2000,
  /** Announcements that wait for the next phase. */
  scheduled: 10,
  /** For each seat in a phase, and for each member between two games. */
  chatLines: 500,
  /** For the whole table in a phase, decoys included. */
  notes: 2000,
  /** For each seat in a phase, decoys included. */
  declarations: 300,
  /** An organiser's commands to a dealer, in one game and its lobby. Those that leave the game or the part count apart. */
  commands: 2000,
  /** Enough to name every member and every leaver. */
  commandBytes: 4096,
  /** Only terms can need more: enough for the largest setup of any game, even if JSON escapes all of its text. */
  largeCommandBytes: 80_000,
  playerEntryBytes: 2048,
  /** Chat or a cue: `postLength` code units of three bytes each, sealed and encoded. */
  postBytes: 17_000,
  successionBytes: 4096,
  hostEntryBytes: 1_000_000,
  /** Each change of host adds about 2 kB to a checkpoint, and an election about 15 kB. */
  checkpointBytes: 900_000,
  /** The people and the games that the room's scores list, and the roles in one prediction. */
  scoredPeople: 100,
  scoredGames: 50,
  predictedRoles: 3,
  /** The most receipts in one entry, so that it always fits `hostEntryBytes`. */
  receipts: 512,
} as const;

const MB = 1024 * 1024;

/** How much of other devices' entries a device admits over a whole game or longer. `LIMITS` covers single phases. */
export const BUDGETS = {
  /** An entry counts as at least this large, so a budget of bytes also bounds the number of entries. */
  minBytes: 640,
  /** Chat in one game: this much for each seat, or each member between games, and `chatBytes` for everyone together. */
  chatBytesEach: 4 * MB,
  chatBytes: 48 * MB,
  notesInGame: 30_000,
  /** An organiser's commands of more than `commandBytes`, in one lobby. The smaller ones go on when this is spent. */
  largeCommandsBytes: 16 * MB,
  /** A member's commitments, nonces and endorsements in one game. */
  memberBytes: MB,
  /**
   * Late entries: those signed by a key that has been replaced, and not cited by the chain. The count is for each key
   * and kind.
   */
  lateEach: 64,
  lateBytes: 8 * MB,
  /** Joins under one room secret: by one key, by all non-members (`joinRequests`), and by all members (`changes`). */
  joinsEach: 100,
  joinRequests: 256,
  changes: 1000,
  /** A member's claims to have been elected host. */
  electionClaims: 32,
  /** Second versions of a chain entry: this many from the present host, and as many from all former hosts together. */
  forks: 64,
  formerHostsBytes: 16 * MB,
  /** Checkpoints by anyone but the present host. */
  checkpoints: 64,
  /** Entries that the host signs in a newer format. They are kept for when the app has been updated. */
  unreadableBytes: 16 * MB,
} as const;

/** How many players it takes to elect a host, and so how many shares it takes to rebuild a game's secret. */
export const majorityOf = (players: number) => Math.floor(players / 2) + 1;
