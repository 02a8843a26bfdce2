import { wordsOf } from '../../../locales/language';

export const { story: s } = wordsOf('mafia/story');
