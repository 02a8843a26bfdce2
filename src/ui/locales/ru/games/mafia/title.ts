import type * as en from '../../../en/games/mafia/title';

export const title: typeof en.title = {
  title: 'Мафия',
  blurb: 'Город засыпает. Просыпается мафия.',
  facts: '4–20 игроков · свои роли',
};
