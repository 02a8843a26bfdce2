import { wordsOf } from '../../locales/language';

export const { screens: t, balance, book, houseRules, reasons, verbs } = wordsOf('forest');
