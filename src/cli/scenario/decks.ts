import { dirname, isAbsolute, join } from 'node:path';
import type { GameId } from '../../engine/games';
import { DeckFiles } from '../deck-files';
import { BrokenFile } from './document';
import type { JsonField } from './field';

/** A pipe is in no folder of the user's, so its paths start from the current one. */
const folderOf = (file: string) => (/^\/(dev\/(stdin$|fd\/)|proc\/)/.test(file) ? '.' : dirname(file));

/** Finds each scenario's deck: its own, or else the one that the command was given. */
export class ScenarioDecks {
  /** Whether any scenario has taken the command's deck. */
  isFallbackUsed = false;

  constructor(
    private readonly files = new DeckFiles(),
    private readonly fallback?: string,
  ) {}

  /** `field` is the scenario's `deck`, and `file` is where the scenario is. */
  deckOf(game: GameId, field: JsonField, file: string): unknown {
    if (!field.given) return this.fallbackFor(game);
    if (field.type === 'object') {
      const reading = this.files.read(game, field.json);
      return 'deck' in reading ? reading.deck : field.failWithin(reading.offset ?? 0, reading.problem);
    }
    const place = field.text('a deck, or the path of a deck file');
    if (place === '' || /\p{Cc}/u.test(place)) field.expected('a deck, or the path of a deck file');
    const isRelative = !isAbsolute(place) && !this.files.isLink(game, place);
    const opened = this.files.open(game, isRelative ? join(folderOf(file), place) : place);
    return 'deck' in opened ? opened.deck : field.fail(opened.problem);
  }

  private fallbackFor(game: GameId): unknown {
    if (this.fallback === undefined) return undefined;
    this.isFallbackUsed = true;
    const opened = this.files.open(game, this.fallback);
    if ('deck' in opened) return opened.deck;
    throw new BrokenFile(opened.problem);
  }
}
