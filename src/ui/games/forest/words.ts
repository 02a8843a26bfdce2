import { wordsOf } from '../../locales/language';

export const { screens: t, book, verbs } = wordsOf('forest');
