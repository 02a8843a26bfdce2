import type { DeckReader } from '../../../setup-files/deck-reader';
import { MAX_SIZE } from '../../../setup-files/json';
import { isLink } from '../../../setup-files/link';
import { readText } from './file';
import { LINK_KIND } from './link';
import { refusalText } from './refusal';

export const deckReader: DeckReader = {
  maxSize: MAX_SIZE,
  isLink: (text) => isLink(text, LINK_KIND),
  read(text) {
    const reading = readText(text);
    if ('deck' in reading) return reading;
    const { at, ...refusal } = reading.refusal;
    return { problem: refusalText(refusal), offset: refusal.offset };
  },
};
