import { wordsOf } from '../../locales/language';

export const { screens: t, balance, book, reasons, verbs } = wordsOf('forest');
