import { wordsOf } from './language';

export const { gameFile, story } = wordsOf('story');
