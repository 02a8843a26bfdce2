import type * as en from '../../../en/games/mafia/screens';
import { nightAndDay } from '../../night-and-day';

/** The sentences never need a gender, nor a player's or a card's name in any case but the nominative. */
export const screens: typeof en.screens = {
  ...nightAndDay,
  iAm: (role) => `Я — ${role}.`,
  side: {
    town: (name) => `${name} — за город.`,
    mafia: (name) => `${name} — мафия.`,
    alone: (name) => `${name} — одиночка.`,
  },

  fellowMafia: (names) => `С вами в мафии: ${names}.`,
  onlyMafia: 'Кроме вас, в мафии никого нет.',
  theMafia: (names) => `Мафия: ${names}.`,
  noMafia: 'Мафии за этим столом нет.',
  sameCard: (names) => `С такой же картой: ${names}.`,
  onlyHolder: 'Такой карты больше ни у кого нет.',
  usesLeft: (ability, left) => `${ability}: ${left > 0 ? `в запасе ${left}` : 'запас исчерпан'}.`,
  survivesLeft: (left) =>
    left > 0 ? `Сколько нападений вы ещё переживёте: ${left}.` : 'Нового нападения вам не пережить.',

  notesHint:
    'Мафия и другие напарники читают записки друг друга, остальные — только свои. Пишите что угодно: если печатают все, никого не вычислить.',
  dayQuestion: 'Кого изгнать из города?',
  weightedBallots: 'Голоса разных карт весят по-разному, поэтому итог может разойтись с подсчётом.',
  weightedTotals: 'Голоса разных карт весят по-разному, и в итогах учтён их вес.',
  everyoneSleeps: 'Город спит',
  everyoneVotes: 'Город голосует',
  youAreOutHint: 'Храните свои тайны и наблюдайте. Команда побеждает вся, вместе с выбывшими.',
  nightSilence: 'Город спит. Разговоры — с рассветом.',

  gone: { killed: 'жертва ночи', exiled: 'в изгнании' },
  news: {
    killed: (name) => `Этой ночью погибает ${name}.`,
    exiled: (name) => `${name} отправляется в изгнание.`,
  },
  calm: 'Город просыпается: все живы.',
  tie: (names) => `${names} набрали поровну голосов. Все остаются в городе.`,
  runoff: (names) => `${names} набрали поровну голосов. Город голосует ещё раз.`,
  // It may have been decided by lot, so not by the most votes.
  votedOut: (name) => `Выбор сделан: ${name} получает последнее слово.`,
  noVotes: 'Никто не проголосовал, и все остаются в городе.',
  nothingLearned: 'Этой ночью вы ничего не узнали.',
  youNamed: (name) => `Ваш выбор: ${name}.`,
  answer: (finding) => `Ответ: ${finding}.`,
  findings: {
    team: { town: 'за город', mafia: 'мафия', alone: 'одиночка' },
    tracked: (names) => `в конце следа — ${names}`,
    stayedHome: 'след никуда не ведёт',
    watched: (names) => `в гостях — ${names}`,
    noVisitors: 'других гостей не было',
  },
  blocked: 'Вам помешали, и узнать ничего не удалось.',
  survived: 'Ночью на вас напали, но вы уцелели.',
  yourMove: (move) => `Ваш ход: ${move}.`,

  winners: { town: 'Победил город', mafia: 'Победила мафия', draw: 'Ничья' },
  winsAlone: (role) => `Побеждает ${role}`,
  causes: {
    town: 'Городу больше никто не угрожает. Можно спать спокойно.',
    mafia: 'Мафии уже не меньше, чем остальных: голосами её не одолеть.',
    'be-exiled': 'Город проголосовал за изгнание — на это и был расчёт.',
    'be-last': 'Остановить убийства больше некому.',
    'nobody-alive': 'В живых не осталось никого.',
    standoff: 'Остались двое убийц-одиночек, и им друг друга не одолеть.',
  },
  survivorsWin: (names) => `Победа за выживание: ${names}.`,
  stayed: 'в живых',
};
