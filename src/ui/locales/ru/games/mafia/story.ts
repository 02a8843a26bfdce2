import type { Team } from '../../../../../engine/mafia/card';
import type * as en from '../../../en/games/mafia/story';
import { counted } from '../../plural';

const SIDES: Record<Team, string> = { town: 'за город', mafia: 'за мафию', alone: 'только за себя' };
const DISGUISES: Record<Team, string> = { town: 'мирного жителя', mafia: 'мафию', alone: 'одиночку' };
const byCount = (count: number, one: string, many: string) => (count === 1 ? one : many);

/** The story is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const story: typeof en.story = {
  headings: { introductions: 'За закрытыми дверями', closed: 'Дело закрыто' },
  ownRoles: 'Новые лица в городе',
  player: (who, role) => `${who} (${role})`,
  quoted: (name) => `«${name}»`,
  roleWas: (role) => `Роль: ${role}.`,

  nightfall: [
    'Зажигаются фонари, и город делает вид, что спит.',
    'Дождь стучит в ставни. Дома сейчас не все.',
    'С реки ползёт туман и глушит шаги.',
    'Уходит последний трамвай. Где-то скрипит дверь.',
    'Часы на ратуше бьют два. Удары никто не считает.',
  ],
  family: (names) => `${names} жмут друг другу руки за дальним столиком. Это мафия.`,
  loneHand: (who) => `${who} работает на мафию, но никого в ней не знает.`,
  onlyMafioso: (who) => `${who} — вот и вся мафия этого города.`,
  spy: (who, names) => `${who} знает, кто здесь мафия: ${names}.`,
  lodge: (names, role) => `${names} узнают друг друга с первого взгляда. У них одна роль: ${role}.`,
  truce: 'Ночь первая, и никто пока не делает хода.',

  meant: {
    attack: ({ who, whom }) => `${who} поднимает воротник и выходит на дело. Цель — ${whom}.`,
    protect: ({ who, whom }) => `${who} хочет уберечь от беды дом, где спит ${whom}.`,
    guard: ({ who, whom }) => `${who} встаёт на страже у двери, за которой спит ${whom}.`,
    block: ({ who, whom }) => `${who} решает, что ${whom} до утра никуда не пойдёт.`,
    redirect: ({ who, whom, second }) => `${who} дёргает за ниточки: пусть ${whom} идёт туда, где живёт ${second}.`,
    swap: ({ who, whom, second }) => `${who} путает адреса: ${whom} и ${second} меняются местами.`,
    disguise: ({ who, whom, as }) => `${who} подделывает бумаги: пусть ${whom} сойдёт за ${DISGUISES[as]}.`,
    'learn-team': ({ who, whom }) => `${who} наводит справки: на чьей стороне ${whom}?`,
    'learn-role': ({ who, whom }) => `${who} поднимает досье: кто же на самом деле ${whom}?`,
    'learn-visit': ({ who, whom }) => `${who} ждёт в подворотне, чтобы узнать, куда пойдёт ${whom}.`,
    'learn-visitors': ({ who, whom }) => `${who} следит из окна напротив за домом, где живёт ${whom}.`,
  },
  marks: (who, whom) => `${who} выносит приговор. Жертва — ${whom}.`,
  aims: {
    attack: () => 'убить',
    protect: () => 'защитить от нападения',
    guard: () => 'принять удар на себя',
    block: () => 'сорвать ночной ход',
    redirect: ({ second }) => `сменить цель (новая — ${second})`,
    swap: () => 'поменять их местами',
    disguise: ({ as }) => `выдать за ${DISGUISES[as]}`,
    'learn-team': () => 'узнать сторону',
    'learn-role': () => 'узнать роль',
    'learn-visit': () => 'проследить путь',
    'learn-visitors': () => 'увидеть гостей',
  },
  calls: (who, whom, aims) => `${who} идёт туда, где живёт ${whom}, чтобы ${aims}.`,
  callsSelf: (who, aims) => `${who} выбирает целью себя. Замысел — ${aims}.`,
  uses: (who, ability, whom, aims) => `${who} пускает в ход ${ability}. Цель — ${whom}, замысел — ${aims}.`,
  usesOnSelf: (who, ability, aims) => `${who} пускает в ход ${ability} и выбирает себя. Замысел — ${aims}.`,

  suspects: (who, whom) => `${who} подозревает, что ${whom} ведёт двойную игру.`,
  split: (names) => `Убийцы спорят: ${names} набирают поровну. Решает монетка.`,
  leftTo: (partner) => `Но на дело идёт ${partner}, так что можно остаться дома.`,
  overruled: (who, partner, whom) =>
    `Но решают иначе: жертва — ${whom}. На дело идёт ${partner}, а ${who} остаётся дома.`,
  blocked: (by) => `Но на пути встаёт ${by}, и ничего не выходит.`,
  swapped: (by, one, other, isFirst) =>
    `${isFirst ? 'Тут' : 'Следом'} вмешивается ${by}: ${one} и ${other} меняются местами.`,
  redirected: (by, isFirst) => `${isFirst ? 'Тут' : 'Следом'} за ниточки дёргает ${by}.`,
  lands: {
    one: (whom) => `Теперь цель — ${whom}.`,
    self: (who) => `Ход возвращается бумерангом: теперь цель — ${who}.`,
    back: 'После всей путаницы цель остаётся прежней.',
    swap: (one, other) => `В итоге местами меняются ${one} и ${other}.`,
    noSwap: (whom) => `В итоге по обоим адресам — ${whom}.`,
    redirect: (whom, second) => `В итоге на ниточках — ${whom}, а ведут они туда, где живёт ${second}.`,
  },
  inVain: {
    idle: (whom) => `Но ${whom} и так никуда не собирается.`,
    late: (whom) => `Но ${whom} успевает сделать ход раньше.`,
    beaten: (by) => `Но ${by} успевает раньше.`,
    unmoved: 'Ничьих планов это не меняет.',
  },

  found: {
    team: (team) => `Ответ: играет ${SIDES[team]}.`,
    role: (role) => `В досье значится: ${role}.`,
    tracked: (names, count) => `След приводит туда, где ${byCount(count, 'живёт', 'живут')} ${names}.`,
    stayedIn: 'След никуда не ведёт.',
    heldUp: (whom, by) => `След никуда не ведёт, но лишь потому, что ${whom} не может выйти: мешает ${by}.`,
    leftTo: (whom, partner) => `След никуда не ведёт, но лишь потому, что убивать идёт ${partner}, а не ${whom}.`,
    watched: (names, count) => `У двери ${byCount(count, 'мелькает', 'мелькают')} ${names}.`,
    nobodyCame: 'Больше никто не приходит.',
  },
  framed: (by, whom, team) => `Это ложь: бумаги подделывает ${by}, а ${whom} играет ${SIDES[team]}.`,
  twoFaced: (whom, team) => `Но внешность обманчива: ${whom} играет ${SIDES[team]}.`,
  trueByLuck: (by) => `Это правда, но лишь потому, что бумаги подделывает ${by}.`,
  unaware: (who, whom) => `${who} о подмене не знает и думает, что цель — ${whom}.`,

  killed: (who, killers, count) => `${who} не доживает до утра. ${byCount(count, 'Убийца', 'Убийцы')} — ${killers}.`,
  ownHand: (who) => `${who} не доживает до утра, и винить в этом больше некого.`,
  tookFor: (guard, whom) => `${guard} принимает удар на себя: под прицелом — ${whom}.`,
  astray: (whom, movers) => `По замыслу жертва — ${whom}, но удар уходит в сторону. Причина — ${movers}.`,
  tooMany: 'Столько ударов не выдержать даже с этой ролью.',
  attacked: (who, attackers, count) =>
    `${who} остаётся в живых, хотя ночью ${byCount(count, 'нападает', 'нападают')} ${attackers}.`,
  savedBy: (names, count) => `${byCount(count, 'Выручает', 'Выручают')} ${names}.`,
  savedSelf: (who) => `${who} вовремя защищает себя.`,
  outlives: (left) =>
    left > 0
      ? `Эту роль так просто не убить: она выдержит ещё ${counted(left, 'нападение', 'нападения', 'нападений')}.`
      : 'Эту роль так просто не убить, но везение на этом кончается.',
  foiled: (by, attacker, whom) => `${by} срывает покушение: ${attacker} не доходит до дома, где спит ${whom}.`,
  calm: 'Утром молоко забирают с каждого крыльца. Все живы.',

  verdicts: {
    threat: 'Город попадает в точку.',
    innocent: 'Город ошибается.',
    'be-exiled': 'Этой роли только того и надо.',
  },
  endings: {
    town: (names, count) =>
      `На улицах снова спокойно: ${names} городу больше не ${byCount(count, 'угрожает', 'угрожают')}.`,
    mafia: (count, living) => `Среди живых мафии уже ${count} из ${living}, и город теперь принадлежит ей.`,
    exile: (who) => `${who} уходит из города с хохотом: в изгнании и состоит весь план.`,
    last: (names, count) =>
      `${names} ${byCount(count, 'остаётся', 'остаются')} без соперников: помешать больше некому.`,
    standoff: (names) => `${names} остаются лицом к лицу, и победить не может никто.`,
    empty: 'В городе некому погасить свет.',
    quiet: (phases) => `Никто не выбывает ${counted(phases, 'фазу', 'фазы', 'фаз')} подряд, и дело уходит в архив.`,
  },
  winners: (names, count) => `${byCount(count, 'Побеждает', 'Побеждают')} ${names}.`,
  survivor: (who) => `${who} доживает до конца и тоже побеждает: большего эта роль не требует.`,

  chart: 'Город день за днём',
  heat: 'Голоса против',
  key: 'Чем толще лента, тем больше голосов против игрока на последнем голосовании. Крестик — гибель или изгнание.',
};

export { brief } from './brief';

export { scores } from './scores';
