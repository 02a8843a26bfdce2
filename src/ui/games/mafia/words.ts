import { wordsOf } from '../../locales/language';

export const { cards, ruleText, namedDecks, reasons } = wordsOf('mafia');
