import type * as en from '../../en/room/quick-lines';

export const quickLines: typeof en.quickLines = {
  open: 'Фразы',
  title: 'Быстрые фразы',
  hint: 'Эти фразы понимают боты, и каждый читает их на своём языке. Врать можно.',
  kinds: {
    suspect: 'Подозреваю…',
    trust: 'Верю…',
    why: 'Почему?',
    role: 'Я…',
    checked: 'Проверено…',
    plan: 'Мой план…',
    pass: 'Пас…',
  },
  orWithReason: 'Или назовите причину',
  who: 'Кто?',
  back: 'Назад',
  why: 'Почему?',
  askWhy: (name) => `Почему? Спросить: ${name}`,
};
