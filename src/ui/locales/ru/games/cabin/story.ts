import type * as en from '../../../en/games/cabin/story';
import { counted } from '../../plural';
import { aims, deeds, ownAims } from './story-actions';
import { agree, findings } from './story-findings';

const parts = (count: number) => (count === 1 ? 'деталь' : counted(count, 'деталь', 'детали', 'деталей'));
const votes = (count: number) => counted(count, 'голос', 'голоса', 'голосов');

const CAUSES = {
  seduce: { other: 'пускает в ход чары', own: 'испытывает свои чары на себе' },
  joke: { other: 'рассказывает смешную историю', own: 'рассказывает смешную историю о себе' },
  photos: { other: 'подкидывает фотографии', own: 'подкидывает свои фотографии' },
};

/** The start of a sentence on someone's trust, up to the verb that says what became of them. */
function because(who: string, { cause, by }: en.TrustCause): string {
  if (cause === 'follow') return `После дневной слежки ${who}`;
  return by ? `${by} ${CAUSES[cause].other}, и ${who}` : `${who} ${CAUSES[cause].own} и`;
}

const ANSWERS = {
  lock: 'кого-нибудь запереть',
  swap: 'сменить узника в чулане',
  release: 'кого-нибудь выпустить',
  nobody: 'никого не запирать',
};

/** The story is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const story: typeof en.story = {
  headings: {
    plans: 'Замыслы',
    twists: 'Что их изменило',
    whereabouts: 'Кто где был',
    outcome: 'Что из этого вышло',
    vote: 'Голосование',
    findings: 'По секрету',
  },
  legend: { went: 'вылазка', afar: 'не выходя из хижины', thwarted: 'не вышло' },
  voted: { went: 'голос', thwarted: 'голос без веса' },
  spots: { forest: 'Лес', junkyard: 'Свалка', garage: 'Гараж', bus: 'Автобус', outside: 'Улица' },

  deeds,
  aims,
  ownAims,
  findings,
  means: (who, aim) => `${who} собирается ${aim}.`,
  imitates: (who, lender, role, vote, isAfterHer) =>
    `${who} — Актриса и берёт роль у того, кто голосует последним${isAfterHer ? ', не считая её самой' : ''}. ${vote === 'first' ? 'Ночью' : 'Утром'} это ${lender} — ${role}.`,
  lentBy: (lender) => `Эту роль Актрисе подсказывает ${lender}.`,
  dropped: (who) => `${who} повторяет свой прежний ход, а повторы не засчитываются.`,
  changed: {
    silence: (who, aim) => `${who} остаётся без плана и по воле случая решает ${aim}.`,
    poltergeist: (who, aim) => `Полтергейст путает разум, и теперь ${who} собирается ${aim}.`,
  },
  scared: (who, aim, by) =>
    by
      ? `${by.names} ${agree(by, 'умеет', 'умеют')} пугать: ${who} всё ещё дрожит и наобум решает ${aim}.`
      : `${who} всё ещё дрожит от своей же страшной истории и наобум решает ${aim}.`,
  redirected: (who, aim, by) => `${by} вмешивается, и теперь ${who} собирается ${aim}.`,
  stopped: {
    poltergeist: (who) => `Полтергейст не даёт и шагу ступить, и ${who} так и не берётся за дело.`,
    lure: (who, by) => `${by} манит за собой в лес, и ${who} идёт следом, забыв о делах.`,
    snap: (who, by) => `${by} успевает раньше, и ${who} уже ничего не сделает.`,
    expel: (who, by) => `${by} указывает на дверь, и ${who} остаётся без ночного действия.`,
    redirect: (who, by) => `${by} вмешивается, но ${who} действует без цели: менять нечего, и ход срывается.`,
  },
  lured: (who, by) => `${by} манит за собой в лес, и ${who} идёт следом. Ничьих планов это уже не срывает.`,
  haunted: {
    broke: { bus: 'Полтергейст ломает деталь в автобусе.', garage: 'Полтергейст ломает деталь в гараже.' },
    warded: {
      bus: 'Полтергейст рвётся к автобусу, но оберег не пускает.',
      garage: 'Полтергейст рвётся в гараж, но руны не пускают.',
    },
    empty: {
      bus: 'Полтергейст трясёт автобус, но ломать там нечего.',
      garage: 'Полтергейст гремит в гараже, но ломать там нечего.',
    },
  },
  hauntedInVain: (who) => `Полтергейсту под руку попадается ${who}, но путать тут нечего.`,

  at: {
    home: (who) => `В хижине ${agree(who, 'остаётся', 'остаются')} ${who.names}.`,
    junkyard: (who) => `На свалку ${agree(who, 'идёт', 'идут')} ${who.names}.`,
    garage: (who) => `В гараж ${agree(who, 'идёт', 'идут')} ${who.names}.`,
    bus: (who) => `К автобусу ${agree(who, 'идёт', 'идут')} ${who.names}.`,
    outside: (who) => `По улице ${agree(who, 'бродит', 'бродят')} ${who.names}.`,
    forest: (who) => `В лесу ${agree(who, 'пропадает', 'пропадают')} до вечера ${who.names}.`,
  },
  visiting: (host, guests) => `${guests.names} ${agree(guests, 'заходит', 'заходят')} в комнату, где живёт ${host}.`,

  poisoned: (who, by) => `${by} подсыпает яд в стакан, из которого пьёт ${who}.`,
  ticking: (who, by, days) =>
    `${by} ставит коллективную ловушку там, где живёт ${who}. Таймер заведён на ${counted(days, 'день', 'дня', 'дней')}.`,
  misfire: (who) => `Там, где живёт ${who}, срабатывает коллективная ловушка, но никого не задевает.`,
  guarded: (who, aim, guards) =>
    `${who} не может ${aim}: на страже ${agree(guards, 'стоит', 'стоят')} ${guards.names}.`,
  fortified: (who, aim, by) =>
    `${who} не может ${aim}: ${by ? `${by.names} ${agree(by, 'ставит', 'ставят')} защиту на совесть` : 'мешает своя же защита'}.`,
  seen: (who, by) => `${by} видит, как ${who} выходит из хижины.`,
  unseen: (who, by) => `${by} напрасно ждёт, когда ${who} выйдет из хижины.`,
  found: (who, count) => `${who.names} ${agree(who, 'приносит', 'приносят')} со свалки в гараж ${parts(count)}.`,
  installed: (who, count, now, needed) =>
    `${who.names} ${agree(who, 'ставит', 'ставят')} на автобус ${parts(count)}${now === needed ? ', и теперь он собран' : `. Теперь в нём ${now} из ${needed}`}.`,
  sabotaged: (who) => `${who} снимает деталь с автобуса.`,
  stole: (who) => `${who} крадёт деталь из гаража.`,
  noParts: (who) => `${who.names} не ${agree(who, 'находит', 'находят')} в гараже ни одной детали.`,
  wrecked: (who) => `Снимать больше нечего, и ${who} разносит автобус вдребезги.`,
  trust: (who, from, to, why) =>
    from === to
      ? `${because(who, why)} остаётся при прежнем доверии: как было ${to}, так и есть.`
      : `${because(who, why)} ${to > from ? 'завоёвывает' : 'теряет'} доверие: было ${from}, стало ${to}.`,
  rescued: (who, by) =>
    `${who} попадает в ловушку, но выживает: на выручку ${agree(by, 'приходит', 'приходят')} ${by.names}.`,
  unhurt: (who) => `${who} проходит сквозь ловушку и даже не замечает её: Спортсмену всё нипочём.`,
  deaths: {
    snap: (who, by) => `${who} погибает со сломанной шеей. Убийца — ${by}.`,
    trap: (who, by) => `${who} погибает в индивидуальной ловушке. Убийца — ${by}.`,
    'mass-trap': (who, by) => `${who} погибает у себя в комнате: там срабатывает коллективная ловушка. Убийца — ${by}.`,
    poison: (who, by) => `${who} умирает от вчерашнего яда. Убийца — ${by}.`,
    replaced: (who, by) => `${who} — всего лишь клон, и он рассыпается, как только ${by} создаёт нового.`,
    'cloner-died': (who, by) => `${who} — всего лишь клон, и он рассыпается, как только погибает ${by}.`,
  },
  diedVisiting: (who, by, host) =>
    `${who} заходит в комнату, где живёт ${host}, и погибает в ${by ? `коллективной ловушке. Убийца — ${by}` : 'своей же коллективной ловушке'}.`,
  crumbles: 'Но это клон, и на пороге он рассыпается.',
  onlyClone: 'Это был всего лишь клон.',
  cloned: (who, by) => `${by} создаёт клона, и все думают, что ${who} по-прежнему в живых.`,
  noBody: (who) => `${who} не находит, кого клонировать.`,
  votedIn: (who, weight, all) => `${who} отправляется в чулан, набрав ${votes(weight)} из ${all}.`,
  distrusted: (who, why) => `${why ? because(who, why) : who} попадает в чулан, растеряв всё доверие.`,
  lost: (who, deed) => `После чулана ${who} уже никогда не сможет ${deed}.`,
  votedOut: (who) => `По итогам голосования ${who} выходит из чулана.`,
  swapped: (who) => `${who} выходит из чулана, освобождая место.`,

  answered: (answer, voters) => `${voters.names} ${agree(voters, 'предлагает', 'предлагают')} ${ANSWERS[answer]}.`,
  decided: (answer) => `В итоге решают ${ANSWERS[answer]}.`,
  noVote: 'Чулан пуст: выпускать некого, и голосования нет.',
  drawn: 'Перевеса нет, и приходится тянуть жребий.',
  weighed: {
    lock: (who, weight, voters) => `${who} набирает ${votes(weight)} за посадку в чулан: ${voters}.`,
    release: (who, weight, voters) => `${who} набирает ${votes(weight)} за выпуск из чулана: ${voters}.`,
  },
  selfVotes: {
    lock: (who) =>
      `${who.names} ${agree(who, 'молчит, а значит, голосует', 'молчат, а значит, голосуют')} против себя.`,
    release: (who) =>
      `${who.names} ${agree(who, 'молчит, а значит, голосует', 'молчат, а значит, голосуют')} за себя, хотя и так на свободе.`,
  },
  tied: {
    lock: 'Перевеса нет ни у кого, и в чулан никто не отправляется.',
    release: 'Перевеса нет ни у кого, и чулан остаётся запертым.',
  },
  freeLeader: (who) => `Больше всех набирает ${who}, но выпустить можно только узника, и чулан остаётся запертым.`,
  expelledBallot: (who, by) =>
    by
      ? `${who} голосует впустую: выгнанных не слушают, а выгоняет сегодня ${by}.`
      : `${who} голосует впустую, выгнав себя же.`,
  cloneBallot: (who, by) => `${who} голосует впустую: это клон, которым управляет ${by}.`,
  borrowed: (who, lender) => `${who} добавляет к своему голосу доверие, которое внушает ${lender}.`,

  chart: 'Доверие и детали',
  key: 'Чем толще лента, тем больше доверия. Решётка — чулан, крестик — смерть, пунктир — клон.',
};

export { brief } from './brief';

export { scores } from './scores';
