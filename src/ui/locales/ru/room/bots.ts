import type * as en from '../../en/room/bots';
import { counted } from '../plural';

export const bots: typeof en.bots = {
  botNames:
    'Жёлудь Брусника Вереск Груздь Дымок Ежевика Зяблик Ирга Клевер Лопух Мох Норка Опёнок Пырей Рябина Сучок Тмин Уголёк Хвощ Шишка',
  soloName: 'Новичок',
  bot: 'бот',
  addBot: 'Добавить бота',
  fill: (count) => `Позвать ${counted(count, 'бота', 'ботов', 'ботов')}`,
  botsHint: 'Бот знает лишь то, что знал бы человек на его месте. Боты играют на устройстве ведущего.',
  aBot: 'Бот',
  next: 'Следующая фаза',
  skip: 'Сразу к концу',
  suspects: [
    (name) => `По-моему, ${name} темнит.`,
    (name) => `${name} ведёт себя странно.`,
    (name) => `${name} у меня под подозрением.`,
  ],
  trusts: [(name) => `По-моему, ${name} не врёт.`, (name) => `Думаю, ${name} на нашей стороне.`],
  checked: (finding) => `Проверено. ${finding}`,
  plan: (action) => `Мой план: ${action.toLowerCase()}.`,
};
