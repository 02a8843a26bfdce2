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
  playerEntryBytes: 4096,
  hostEntryBytes: 1_000_000,
} as const;
