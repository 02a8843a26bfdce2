import type * as en from '../en/table-screen';
import { counted } from './plural';

export const tableScreen: typeof en.tableScreen = {
  scanToJoin: 'Наведите камеру, чтобы войти',
  scanToWatch: 'Наведите камеру, чтобы смотреть',
  nobodyYet: 'Пока никого нет.',
  searching: 'Ищем комнату…',
  searchingHint: 'Экран оживёт, как только свяжется с любым телефоном из комнаты.',
  settings: 'Экран и звук',
  fullScreen: 'Во весь экран',
  deck: 'Колода',
  houseRules: 'Правила стола',
  call: 'Звонок',
  seats: 'Места',
  news: 'Что произошло',
  before: 'Что было раньше',
  leads: (name) => `Пока больше всех голосов набирает ${name}.`,
  tied: 'Пока голосов поровну.',
  whoWasWho: 'Кто кем был',
  more: (count) => `и ещё ${count}`,
  won: 'победа',
  points: (count) => counted(count, 'очко', 'очка', 'очков'),
};
