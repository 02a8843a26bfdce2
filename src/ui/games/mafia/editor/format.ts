import { pilesFor, type Deck } from '../../../../engine/mafia/deck';
import { isolated } from '../../../locales/format';
import type { Opened, SetupFormat } from '../../../screens/setups/format';
import { cardName } from '../cards/wording';
import { deckName } from '../deck-summary';
import { fileNameOf, fileOf, readFile, readText } from '../deck/file';
import type { Reading } from '../deck/format';
import { fitsQr, fragmentOf } from '../deck/link';
import { refusalText } from '../deck/refusal';
import { savedDecks } from './saved';
import { deckEditor } from './words';

export const opened = (reading: Reading): Opened<Deck> =>
  'refusal' in reading ? { refusal: refusalText(reading.refusal) } : { setup: reading.deck };

/** Its cards in a line, without the Citizens who fill up. */
export const summaryOf = (deck: Deck) =>
  pilesFor({ deck }, 0)
    .map(({ card, count }) => isolated(cardName(card)) + (count > 1 ? `\u00a0×${count}` : ''))
    .join(' · ');

export const deckFormat: SetupFormat<Deck> = {
  words: deckEditor,
  saved: savedDecks,
  nameOf: deckName,
  fragmentOf,
  fitsQr,
  fileOf,
  fileNameOf,
  readText: (text) => opened(readText(text)),
  readFile: (file) => readFile(file).then(opened),
};
