import type * as en from '../../en/room/welcome';

export const welcome: typeof en.welcome = {
  howToPlay: 'Как играть',
  understood: 'Всё ясно',
  howToWin: 'Как победить:',
  tip: 'Подсказка',
  gotIt: 'Понятно',
  noTips: 'Без подсказок',
  tips: 'Подсказки',
  tipsHint: 'Объясняют правила по ходу игры.',
  moreTips: (count) => `ещё ${count}`,
};
