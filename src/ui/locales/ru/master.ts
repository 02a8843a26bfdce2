import type * as en from '../en/master';
import { counted } from './plural';

export const master: typeof en.master = {
  sections: 'Разделы мастера',
  tabs: { overview: 'Обзор', story: 'Хроника', announce: 'Объявить', threads: 'Личные' },
  unread: (count) => `не прочитано: ${count}`,

  noOverview: 'Обзор появится, когда это устройство получит секрет партии.',
  seats: 'За столом',
  pending: 'Что назревает',
  action: 'Действие',
  vote: 'Голос',
  noMove: 'Хода пока нет',
  writeTo: (name) => `Написать: ${name}`,

  missing: 'Пропускают ходы',
  missed: (count) => `Пропущено: ${counted(count, 'ход', 'хода', 'ходов')}`,
  inARow: (count) => `последние ${count} подряд`,
  isBack: 'снова в игре',
  lastSeen: (phase) => `Последнее появление: ${phase}`,
  neverSeen: 'Ни одного появления после раздачи',
  seatIsEmpty: 'Место пустует',
  warn: 'Предупредить',
  warned: 'Предупредили',
  replace: 'Заменить',
  replacing: 'Заменяем…',
  onlyOrganiser: 'Заменить игрока может только тот, у кого пульт.',

  noStory: 'Когда фаза закончится, здесь появится рассказ о том, что было на самом деле.',
  nothingHappened: 'Ничего не произошло.',

  when: 'Когда объявить',
  now: 'Сейчас',
  next: 'К следующей фазе',
  nowHint: 'Объявление сразу прочтут все, включая зрителей, даже когда говорить нельзя.',
  nextHint: (most) => `Игроки увидят объявление, только когда начнётся следующая фаза. Заготовить можно до ${most}.`,
  writeAhead: 'Написать заранее',
  scheduled: 'Ждут следующей фазы',
  edit: 'Изменить',
  withdraw: 'Отозвать',
  withdrawn: 'Отозвано:',
  undo: 'Вернуть',
  editing: 'Текст вернулся в поле и не появится, пока вы не отправите его снова.',
  announced: 'Уже объявлено',

  allThreads: 'Все переписки',
  botThread: 'На этом месте бот, и он не ответит.',
  warning: 'Предупреждение за пропуск ходов',
  youWrote: (text) => `Вы: ${text}`,
  isOver: 'Игра окончена. Разговор продолжается в чате.',
};
