import { wordsOf } from './language';

export const { days, exported, exporting, gameFile, scores, story } = wordsOf('story');
