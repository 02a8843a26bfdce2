import { wordsOf } from './language';

export const { exported, exporting, gameFile, story } = wordsOf('story');
