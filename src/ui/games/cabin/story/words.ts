import { wordsOf } from '../../../locales/language';

export const { story: s } = wordsOf('cabin/story');
