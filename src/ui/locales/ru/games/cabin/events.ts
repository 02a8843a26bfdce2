import type * as en from '../../../en/games/cabin/events';
import { counted } from '../../plural';

const parts = (count: number) => (count === 1 ? 'деталь' : counted(count, 'деталь', 'детали', 'деталей'));
const points = (change: number, one: string) =>
  `${Math.abs(change) === 1 ? one : counted(Math.abs(change), one, 'очка', 'очков')} доверия`;

/** The sentences never need a player's gender, nor a name in any case but the nominative. */
export const events: typeof en.events = {
  decided: (answer) => `Ночью решили ${answer.toLowerCase()}.`,
  verdict: {
    lock: (name) => `По итогам голосования ${name} отправляется в чулан.`,
    release: (name) => `По итогам голосования ${name} выходит из чулана.`,
  },
  noVerdict: { lock: 'Голоса разделились поровну: никого не заперли.', release: 'В чулане всё по-прежнему.' },
  trust(name, change, now) {
    const amount = points(change, 'очко');
    if (change < 0) return `${name} теряет ${amount}, и ${now > 0 ? `остаётся ${now}` : 'не остаётся ни одного'}.`;
    return now === change ? `${name} возвращает себе ${amount}.` : `${name} получает ${amount}, и теперь их ${now}.`;
  },
  gained: {
    bus: (count, now) => `Автобус получает ${parts(count)}, и теперь ${now === 1 ? 'она там одна' : `их ${now}`}.`,
    garage: (count, now) =>
      now === count
        ? `В пустом гараже ${count === 1 ? 'появляется' : 'появляются'} ${parts(count)}.`
        : `В гараже на ${parts(count)} больше, и теперь их ${now}.`,
  },
  dropped: {
    bus: (count, now) => `Автобус теряет ${parts(count)}, и ${now > 0 ? `остаётся ${now}` : 'не остаётся ни одной'}.`,
    garage: (count, now) => `В гараже на ${parts(count)} меньше, и ${now > 0 ? `остаётся ${now}` : 'теперь он пуст'}.`,
  },
  died: (name) => `${name} погибает.`,
  roleWas: (role) => `Роль: ${role}.`,
  locked: (name) => `${name} попадает в чулан.`,
  released: (name) => `${name} выходит из чулана.`,
  several: {
    trust: (names, change) => `${names} ${change > 0 ? 'получают' : 'теряют'} по ${points(change, 'очку')}.`,
    died: (names) => `${names} погибают.`,
    locked: (names) => `${names} попадают в чулан.`,
    released: (names) => `${names} выходят из чулана.`,
  },
  calm: 'День прошёл, и с виду ничего не изменилось.',
  endings: {
    'bus-repaired': 'Мотор чихает, заводится — и замок тает в зеркале заднего вида.',
    'bus-destroyed': 'От автобуса осталась груда железа. Домой никто не едет.',
    'no-graduates': 'В живых не осталось ни одного выпускника.',
    'out-of-supplies': 'Последний день позади, припасы кончились, а автобус так и не завёлся.',
  },

  blocked: 'Вам что-то помешало: действие сорвалось.',
  acted: (move) => `Не по своей воле вы сделали вот что: ${move}. Чем это кончилось, неизвестно.`,
  lost: (action) => `В чулане вы навсегда потеряли действие «${action}».`,
  trapFailed: 'Коллективную ловушку поставить не удалось: на комнате стоит защита. Ловушка осталась у вас.',
  cloned: (name) => `${name} погибает, и на этом месте появляется ваш клон. Теперь вы говорите и голосуете за него.`,
  killed: 'Вас убили. Ваше место занял клон, и остальным об этом не сообщили.',
  named: (name) => `Вы заявили цель: ${name}.`,
  namedYesterday: (name) => `Вчера вы заявили цель: ${name}.`,
  sentYesterday: (name) => `Вчера вас потянуло в комнату, где живёт ${name}.`,
  unsure: 'Полтергейст умеет незаметно подменять цель, так что речь может идти о ком-то другом.',
};
