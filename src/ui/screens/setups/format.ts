import type { keeping } from '../../locales/en/keeping';
import type { SavedSetups, SaveOutcome } from './saved-setups';

export type Named = { name?: string | undefined };

/** A refusal is already in words. */
export type Opened<T> = { setup: T } | { refusal: string };

/** The common words, and those that say what kind of thing is kept. */
export type SetupWords = typeof keeping & {
  outcomes: Record<SaveOutcome, string>;
  link: string;
  saved: string;
  deleteAsk(name: string): string;
  paste: string;
  refused: string;
  /** Without these, no QR code is offered. */
  qr?: { show: string; label: string; tooLarge: string };
};

/** What the screens in this folder need to save, share and open one game's seasons or decks. */
export interface SetupFormat<T extends Named> {
  words: SetupWords;
  saved: SavedSetups<T>;
  nameOf(setup: T): string;
  /** Why it would be refused on arrival, if it would. */
  faultOf?(setup: T): string | null;
  fragmentOf(setup: T): string;
  /** Whether a whole link makes a QR code that a camera can read. */
  fitsQr?(link: string): boolean;
  fileOf(setup: T, site: string): string;
  fileNameOf(setup: T): string;
  /** A link, or the text of a file. */
  readText(text: string): Opened<T>;
  readFile(file: Blob): Promise<Opened<T>>;
}
