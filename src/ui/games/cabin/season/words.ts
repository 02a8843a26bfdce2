/** The words of the season's sheet and page, which are fetched with them. */
import { wordsOf } from '../../../locales/language';

export const { editor, refusals } = wordsOf('cabin/seasons');
