import { wordsOf } from './language';

export const { common, home, titles } = wordsOf('home');
