import { wordsOf } from './language';

export const { balance } = wordsOf('balance');
