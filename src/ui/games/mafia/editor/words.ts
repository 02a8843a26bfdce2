/** The words of the editor and of a deck's page, which are fetched with them. */
import { wordsOf } from '../../../locales/language';

export const { cardEditor, deckEditor } = wordsOf('mafia/editor');
