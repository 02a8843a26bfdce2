import { wordsOf } from './language';

export const { exported, exporting, gameFile, scores, story } = wordsOf('story');
