/** What the commands need of a game that has deck files. The game's `deck/reader.ts` exports it, and runs in Node. */
export interface DeckReader {
  /** In bytes. */
  maxSize: number;
  /** Whether the text is a deck's link. */
  isLink(text: string): boolean;
  /** Reads a file's text or a link. A problem is worded without its line, which `offset` gives for JSON. */
  read(text: string): { deck: unknown } | { problem: string; offset?: number | undefined };
}
