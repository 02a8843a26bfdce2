import { wordsOf } from '../../locales/language';

export const { balance, houseRules, lobby, cards, ruleText, namedDecks, reasons } = wordsOf('mafia');
