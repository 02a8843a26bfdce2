import { wordsOf } from './language';

export const { character, portraits } = wordsOf('characters');
