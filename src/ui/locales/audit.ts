import { wordsOf } from './language';

export const { audit } = wordsOf('audit');
