import type * as en from '../../../en/games/cabin/title';

export const title: typeof en.title = {
  title: 'Хижина в лесу 3',
  subtitle: 'Призраки старого замка',
  blurb: 'Почините автобус и бегите.',
  facts: '8–20 игроков · вечер или десять дней',
};
