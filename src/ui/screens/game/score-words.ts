import type { HonourWords } from '../../locales/en/story/scores';

/**
 * A game's words for its scores. Each id comes from the game's `scoring`, and one that it doesn't know gives undefined.
 * `ownName` is set if the table invented the role or the winner: it is their text, cleaned but not yet isolated.
 */
export interface ScoreWords {
  /** How a game ended, as a sentence. */
  ending(winner: string, ownName?: string): string | undefined;
  /** A winner, as a prediction names it. */
  side(winner: string, ownName?: string): string | undefined;
  role(role: string, ownName?: string): string | undefined;
  /** Its own honours. Those for voting are worded once, for all games. */
  honour(kind: string): HonourWords | undefined;
}

/** Looks up an id that a host wrote, which may be anything. */
export const wordFor = <T>(words: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(words, id) ? words[id] : undefined;
