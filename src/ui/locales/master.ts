import { wordsOf } from './language';

export const { master } = wordsOf('master');
