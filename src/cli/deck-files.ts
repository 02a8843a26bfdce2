/** Opens the deck files that the commands are given, with the reader and the words of the app. */
import { ENGINES, GAME_IDS, type GameId } from '../engine/games';
import { withWords } from '../ui/locales/language';
import type { DeckReader } from '../ui/setup-files/deck-reader';
import { placeIn } from '../ui/setup-files/json';
import { readUserText, UnreadableFile } from './user-file';

export type Opened = { deck: unknown } | { problem: string; isMissing?: boolean };

export class DeckFiles {
  /** Many scenarios may name one file, and a pipe can be read only once. */
  private readonly opened = new Map<string, Opened>();

  constructor(private readonly readers: Partial<Record<GameId, DeckReader>> = {}) {}

  private readerOf(game: GameId): DeckReader {
    const reader = this.readers[game];
    if (!reader) throw new RangeError(`No reader of deck files is loaded for "${game}"`);
    return reader;
  }

  /** Reads a deck's JSON or its link. */
  read(game: GameId, text: string): ReturnType<DeckReader['read']> {
    const reading = this.readerOf(game).read(text);
    // Terminals show the marks that isolate a name as boxes.
    return 'deck' in reading ? reading : { ...reading, problem: reading.problem.replace(/[\u2068\u2069]/g, '') };
  }

  isLink(game: GameId, place: string): boolean {
    return this.readerOf(game).isLink(place);
  }

  /** The deck at a path or in a link. A problem begins with its place. */
  open(game: GameId, place: string): Opened {
    const key = `${game} ${place}`;
    const opened = this.opened.get(key) ?? this.openAnew(game, place);
    this.opened.set(key, opened);
    return opened;
  }

  private openAnew(game: GameId, place: string): Opened {
    if (this.isLink(game, place)) return this.read(game, place);
    try {
      const text = readUserText(place, this.readerOf(game).maxSize);
      const reading = this.read(game, text);
      if ('deck' in reading) return reading;
      const at = reading.offset === undefined ? null : placeIn(text, reading.offset);
      return { problem: `${place}${at ? `:${at.line}:${at.column}` : ''}: ${reading.problem}` };
    } catch (error) {
      if (error instanceof UnreadableFile) return { problem: error.message, isMissing: error.isMissing };
      throw error;
    }
  }
}

/** A game has deck files if its scenarios have a `deck`. Its reader is found by its file's name, as its formatters are. */
export async function loadDeckFiles(): Promise<DeckFiles> {
  const readers: Partial<Record<GameId, DeckReader>> = {};
  for (const id of GAME_IDS.filter((id) => ENGINES[id].staging.tableFields.includes('deck'))) {
    const module = import(`../ui/games/${id}/deck/reader.ts`) as Promise<{ deckReader: DeckReader }>;
    readers[id] = (await withWords(module)).deckReader;
  }
  return new DeckFiles(readers);
}
