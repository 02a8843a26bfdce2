import { wordsOf } from './language';

export const { tableScreen } = wordsOf('table-screen');
