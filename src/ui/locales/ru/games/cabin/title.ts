import type * as en from '../../../en/games/cabin/title';

export const title: typeof en.title = {
  title: 'Хижина в лесу 3',
  blurb: 'Почините автобус и сбегите из замка.',
  facts: '8–16 игроков · вечер или десять дней',
};
