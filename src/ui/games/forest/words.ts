import { wordsOf } from '../../locales/language';

export const { screens: t, balance, book, houseRules, intro, reasons, verbs } = wordsOf('forest');
