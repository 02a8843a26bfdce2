import { wordsOf } from '../../locales/language';

export const { book, intro, balance, houseRules, lobby, cards, ruleText, namedDecks, reasons } = wordsOf('mafia');
