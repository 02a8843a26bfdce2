import { wordsOf } from '../../locales/language';

export const {
  screens: t,
  night,
  book,
  intro,
  balance,
  houseRules,
  lobby,
  cards,
  ruleText,
  tableScreen,
  namedDecks,
  reasons,
} = wordsOf('mafia');
