import { wordsOf } from '../../locales/language';

export const { namedDecks, reasons } = wordsOf('mafia');
