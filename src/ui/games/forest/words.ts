import { wordsOf } from '../../locales/language';

export const { screens: t, balance, book, verbs } = wordsOf('forest');
