import type { ActionName, Death, Place, Secret, Store } from '../../../../engine/cabin';
import { countEn, countRu, wording } from '../../../app/language.svelte';

/** The rest of a declaration, already in words. */
export interface Details {
  to: string;
  flatters: boolean;
  timer: number;
  prefer: string;
}
type Aim = (on: string, details: Details) => string;
type Pair = (who: string, other: string) => string;
type Of<T extends Secret['type']> = Extract<Secret, { type: T }>;
type Work = (who: string, count: number) => string;

const parts = (count: number) => countRu(count, 'деталь', 'детали', 'деталей');

/** The Russian is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const s = wording({
  en: {
    headings: {
      plans: 'The plans',
      twists: 'What changed them',
      whereabouts: 'Who went where',
      outcome: 'What came of it',
      vote: 'The vote',
      findings: 'Told in secret',
    },
    legend: { went: 'went there', afar: 'from indoors', thwarted: 'came to nothing' },
    voted: { went: 'a ballot', thwarted: 'a weightless ballot' },
    spots: { forest: 'Forest', junkyard: 'Junkyard', garage: 'Garage', bus: 'Bus', outside: 'Outside' },

    aims: {
      follow: (on) => `follow ${on}`,
      guard: (on) => `guard ${on}`,
      scavenge: () => 'search the junkyard for parts',
      install: () => 'fit a part to the bus',
      'guard-bus': () => 'guard the bus',
      'guard-garage': () => 'guard the garage',
      check: (on) => `find out where ${on} goes`,
      listen: () => 'hear out someone in the closet',
      rescue: (on) => `pull ${on} out of any trap`,
      lure: (on) => `lure ${on} into the forest`,
      snap: (on) => `snap ${on}’s neck`,
      rummage: () => 'go through someone’s things',
      clone: (_, { prefer }) => `clone whoever is killed today${prefer && `, by preference ${prefer}`}`,
      probe: (on) => `find out what ${on} is planning`,
      'watch-room': (on) => `keep a lens on ${on}’s room`,
      'watch-bus': () => 'keep a lens on the bus',
      'watch-garage': () => 'keep a lens on the garage',
      dreamcatcher: (on) => `hang a dreamcatcher over ${on}’s bed`,
      sabotage: () => 'sabotage the bus',
      steal: () => 'steal a part from the garage',
      trap: (on) => `set a trap for ${on}`,
      'mass-trap': (on, { timer }) => `hide a mass trap in ${on}’s room, timed for ${countEn(timer, 'day')}`,
      poison: (on) => `poison ${on}`,
      expel: (on) => `expel ${on} from today’s votes`,
      scare: (on) => `scare ${on} witless`,
      recall: () => 'recall any sign of a trap',
      seduce: (on) => `charm ${on} out of a good name`,
      redirect: (on, { to }) => `turn ${on}’s night action on ${to}`,
      borrow: (on) => `borrow ${on}’s trust`,
      fortify: (on) => `fortify ${on}’s room`,
      joke: (on) => `tell a joke that makes ${on} shine`,
      overhear: () => 'overhear someone',
      photos: (on, { flatters }) => `show ${flatters ? 'flattering' : 'damning'} photos of ${on}`,
      runes: () => 'draw runes in the garage',
      amulet: () => 'leave an amulet on the bus',
    } satisfies Record<ActionName, Aim>,
    means: (who: string, aim: string) => `${who} means to ${aim}.`,
    dropped: (who: string) => `${who} has done that before, so it counts as no choice at all.`,
    changed: {
      silence: (who, aim) => `${who} has no plan, so chance supplies one: to ${aim}.`,
      scare: (who, aim, by) => `${who} is still shaking from ${by}’s tale, and blindly sets out to ${aim}.`,
      poltergeist: (who, aim) => `The poltergeist clouds ${who}’s mind. The plan is now to ${aim}.`,
      redirect: (who, aim, by) => `${by} redirects ${who}, whose plan is now to ${aim}.`,
    } satisfies Record<Of<'changed'>['cause'], (who: string, aim: string, by: string) => string>,
    stopped: {
      poltergeist: (who) => `The poltergeist holds ${who} indoors, and the plan comes to nothing.`,
      lure: (who, by) => `${by} lures ${who} into the forest, and the plan is forgotten.`,
      snap: (who, by) => `${by} gets to ${who} first, and the plan dies too.`,
      expel: (who, by) => `${by} has expelled ${who}, whose plan comes to nothing.`,
      redirect: (who, by) => `${by} redirects ${who}, whose action has no target to change, and fails.`,
    } satisfies Record<Of<'stopped'>['cause'], Pair>,
    lured: (who: string, by: string) => `${by} lures ${who} into the forest, which spoils no plan.`,
    haunted: {
      broke: {
        bus: 'The poltergeist breaks a part on the bus.',
        garage: 'The poltergeist breaks a part in the garage.',
      },
      warded: {
        bus: 'The poltergeist goes for the bus, but the amulet holds.',
        garage: 'The poltergeist goes for the garage, but the runes hold.',
      },
      empty: {
        bus: 'The poltergeist rattles the bus, and finds nothing to break.',
        garage: 'The poltergeist rattles the garage, and finds nothing to break.',
      },
    } satisfies Record<string, Record<Store, string>>,
    hauntedInVain: (who: string) => `The poltergeist picks on ${who}, and finds nothing to change.`,

    at: {
      home: 'Indoors',
      junkyard: 'At the junkyard',
      garage: 'In the garage',
      bus: 'By the bus',
      outside: 'Outside',
      forest: 'In the forest',
    } satisfies Record<Exclude<Place, 'visit'>, string>,
    visiting: (host: string, guests: string) => `Visiting ${host}: ${guests}.`,

    poisoned: (who: string, by: string) => `${by} slips poison into ${who}’s glass.`,
    ticking: (who: string, by: string, day: number) =>
      `${by} hides a mass trap in ${who}’s room. It is due on day ${day}.`,
    misfire: (who: string) => `The mass trap goes off in ${who}’s room, and kills nobody.`,
    guarded: (who: string, aim: string, guards: string) => `${who} fails to ${aim}, turned away by ${guards}.`,
    fortified: (who: string, aim: string, by: string) => `${who} fails to ${aim}: ${by} has fortified the room.`,
    seen: (who: string, by: string) => `${by} sees ${who} leave the house.`,
    unseen: (who: string, by: string) => `${by} waits for ${who} in vain.`,
    work: {
      scavenge: (who, count) => `The garage gains ${countEn(count, 'part')}, found by ${who}.`,
      install: (who, count) => `The bus gains ${countEn(count, 'part')}, fitted by ${who}.`,
      sabotage: (who) => `${who} tears a part off the bus.`,
      steal: (who) => `${who} steals a part from the garage.`,
    } satisfies Record<Of<'parts'>['do'], Work>,
    noParts: (who: string) => `The garage has no part for ${who} to take.`,
    wrecked: (who: string) => `${who} finds no part left to tear off, and wrecks the bus for good.`,
    because: {
      follow: () => 'after the day’s shadowing',
      seduce: (by) => `after ${by}’s charms`,
      joke: (by) => `after ${by}’s joke`,
      photos: (by) => `after ${by}’s photos`,
    } satisfies Record<Of<'trust'>['cause'], (by: string) => string>,
    trust: (who: string, from: number, to: number, because: string) =>
      `${who}’s trust ${from === to ? `stays at ${to}` : `${to > from ? 'rises' : 'falls'} from ${from} to ${to}`} ${because}.`,
    rescued: (who: string, by: string) => `${who} is caught in a trap, and pulled out by ${by}.`,
    unhurt: (who: string) => `${who} walks through a trap without noticing it, as only the Athlete can.`,
    deaths: {
      snap: (who, by) => `${who} dies, neck snapped by ${by}.`,
      trap: (who, by) => `${who} dies in a trap set by ${by}.`,
      'mass-trap': (who, by) => `${who} dies as the mass trap that ${by} hid in their room goes off.`,
      poison: (who, by) => `${who} dies of the poison that ${by} gave them yesterday.`,
      replaced: (who, by) => `${who} falls apart as ${by} makes a new clone.`,
      'cloner-died': (who, by) => `${who} falls apart as ${by} dies.`,
    } satisfies Record<Exclude<Death, 'closet'>, Pair>,
    diedVisiting: (who: string, by: string, host: string) =>
      `${who} dies visiting ${host}, as the mass trap that ${by} hid there goes off.`,
    crumbles: 'But it is only a clone, and falls apart at the door.',
    onlyClone: 'It was only a clone.',
    cloned: (who: string, by: string) => `${by} puts a clone in ${who}’s place, and the death goes unannounced.`,
    noBody: (who: string) => `${who} finds nobody to clone.`,
    votedIn: (who: string, weight: number, all: number) =>
      `${who} is voted into the closet, by a weight of ${weight} out of ${all}.`,
    distrusted: (who: string, because: string) => `${who} has no trust left ${because}, and is locked in the closet.`,
    lost: (who: string, action: string) => `The closet costs ${who} an action for good: ${action}.`,
    swapped: (who: string) => `${who} is let out of the closet to make room.`,
    told: (who: string, finding: string) => `${who} is told: “${finding}”`,

    answered: (answer: string, voters: string) => `${answer}: ${voters}.`,
    noVote: 'The closet is empty, so there is nobody to let out, and no vote.',
    drawn: 'Neither answer is ahead, so lots are drawn.',
    weighed: {
      lock: (who: string, weight: number, voters: string) => `A weight of ${weight} to lock ${who} up: ${voters}.`,
      release: (who: string, weight: number, voters: string) => `A weight of ${weight} to let ${who} out: ${voters}.`,
    },
    selfVotes: (names: string) => `No ballot, which counts as one against oneself: ${names}.`,
    expelledBallot: (who: string, by: string) => `${who}’s vote weighs nothing: ${by} has expelled them.`,
    cloneBallot: (who: string, by: string) => `${who}’s vote weighs nothing: it is a clone, run by ${by}.`,
    borrowed: (who: string, lender: string) => `${who} votes with ${lender}’s trust as well.`,

    chart: 'Trust and bus parts',
    key: 'The thicker a ribbon, the more trust. Bars: the closet. A cross: death. Dashes: a clone.',
  },
  ru: {
    headings: {
      plans: 'Замыслы',
      twists: 'Что их изменило',
      whereabouts: 'Кто где был',
      outcome: 'Что из этого вышло',
      vote: 'Голосование',
      findings: 'По секрету',
    },
    legend: { went: 'вылазка', afar: 'не выходя из дома', thwarted: 'не вышло' },
    voted: { went: 'голос', thwarted: 'голос без веса' },
    spots: { forest: 'Лес', junkyard: 'Свалка', garage: 'Гараж', bus: 'Автобус', outside: 'Улица' },

    aims: {
      follow: (on) => `проследить, выйдет ли ${on} из дома`,
      guard: (on) => `посторожить комнату, где живёт ${on}`,
      scavenge: () => 'поискать детали на свалке',
      install: () => 'поставить деталь на автобус',
      'guard-bus': () => 'посторожить автобус',
      'guard-garage': () => 'посторожить гараж',
      check: (on) => `выяснить, куда ходит ${on}`,
      listen: () => 'выслушать кого-нибудь в чулане',
      rescue: (on) => `прийти на выручку, если ${on} попадёт в ловушку`,
      lure: (on) => `заманить кое-кого в лес (цель — ${on})`,
      snap: (on) => `свернуть кое-кому шею (цель — ${on})`,
      rummage: () => 'порыться в чужих вещах',
      clone: (_, { prefer }) => `клонировать того, кого сегодня убьют${prefer && ` (первые на очереди: ${prefer})`}`,
      probe: (on) => `разузнать, что замышляет ${on}`,
      'watch-room': (on) => `взять в объектив комнату, где живёт ${on}`,
      'watch-bus': () => 'взять в объектив автобус',
      'watch-garage': () => 'взять в объектив гараж',
      dreamcatcher: (on) => `повесить ловец снов там, где спит ${on}`,
      sabotage: () => 'испортить автобус',
      steal: () => 'украсть деталь из гаража',
      trap: (on) => `поставить ловушку там, где живёт ${on}`,
      'mass-trap': (on, { timer }) =>
        `спрятать большую ловушку с таймером на ${countRu(timer, 'день', 'дня', 'дней')} там, где живёт ${on}`,
      poison: (on) => `подсыпать яд в стакан, из которого пьёт ${on}`,
      expel: (on) => `отстранить кое-кого от голосований (цель — ${on})`,
      scare: (on) => `рассказать страшилку, от которой ${on} потеряет голову`,
      recall: () => 'припомнить, не было ли следов ловушки',
      seduce: (on) => `пофлиртовать так, что ${on} потеряет доверие`,
      redirect: (on, { to }) => `перевести стрелки: если ${on} сделает ход, целью станет ${to}`,
      borrow: (on) => `взять взаймы доверие, которым пользуется ${on}`,
      fortify: (on) => `укрепить комнату, где живёт ${on}`,
      joke: (on) => `рассказать байку, в которой блистает ${on}`,
      overhear: () => 'кого-нибудь подслушать',
      photos: (on, { flatters }) => `показать снимки, на которых ${on} выглядит ${flatters ? 'лучше' : 'хуже'} некуда`,
      runes: () => 'начертить руны в гараже',
      amulet: () => 'оставить амулет в автобусе',
    },
    means: (who, aim) => `${who} собирается ${aim}.`,
    dropped: (who) => `${who} повторяет прежний ход, и он не засчитывается.`,
    changed: {
      silence: (who, aim) => `${who} остаётся без плана, и его подсказывает случай: ${aim}.`,
      scare: (who, aim, by) => `${by} умеет пугать: ${who} всё ещё дрожит и наобум решает ${aim}.`,
      poltergeist: (who, aim) => `Полтергейст путает мысли, и теперь ${who} собирается ${aim}.`,
      redirect: (who, aim, by) => `${by} переводит стрелки, и теперь ${who} собирается ${aim}.`,
    },
    stopped: {
      poltergeist: (who) => `Полтергейст не даёт и шагу ступить: ${who} остаётся дома ни с чем.`,
      lure: (who, by) => `${by} зовёт в лес, и ${who} забывает о своих планах.`,
      snap: (who, by) => `${by} успевает раньше, и ${who} уже ничего не сделает.`,
      expel: (who, by) => `${by} пускает в ход отстранение, и ${who} остаётся без ночного действия.`,
      redirect: (who, by) => `${by} переводит стрелки, но ${who} действует без цели, и ход срывается.`,
    },
    lured: (who, by) => `${by} зовёт в лес, и ${who} идёт следом. Планам это не мешает.`,
    haunted: {
      broke: { bus: 'Полтергейст ломает деталь на автобусе.', garage: 'Полтергейст ломает деталь в гараже.' },
      warded: {
        bus: 'Полтергейст рвётся к автобусу, но амулет не пускает.',
        garage: 'Полтергейст рвётся в гараж, но руны не пускают.',
      },
      empty: {
        bus: 'Полтергейст трясёт автобус, но ломать там нечего.',
        garage: 'Полтергейст гремит в гараже, но ломать там нечего.',
      },
    },
    hauntedInVain: (who) => `Полтергейст выбирает жертву, и это ${who}, но менять тут нечего.`,

    at: {
      home: 'Дома',
      junkyard: 'На свалке',
      garage: 'В гараже',
      bus: 'У автобуса',
      outside: 'На улице',
      forest: 'В лесу',
    },
    visiting: (host, guests) => `Там, где живёт ${host}: ${guests}.`,

    poisoned: (who, by) => `${by} подсыпает яд в стакан, из которого пьёт ${who}.`,
    ticking: (who, by, day) => `${by} прячет большую ловушку там, где живёт ${who}. Она сработает в день ${day}.`,
    misfire: (who) => `Большая ловушка срабатывает впустую. Её прятали там, где живёт ${who}.`,
    guarded: (who, aim, guards) => `${who} не может ${aim}: на страже ${guards}.`,
    fortified: (who, aim, by) => `${who} не может ${aim}: ${by} укрепляет комнаты на совесть.`,
    seen: (who, by) => `${by} видит, как ${who} выходит из дома.`,
    unseen: (who, by) => `${by} напрасно ждёт, когда появится ${who}.`,
    work: {
      scavenge: (who, count) => `В гараже на ${parts(count)} больше. На свалке — ${who}.`,
      install: (who, count) => `На автобус ставят ${parts(count)}. За работой — ${who}.`,
      sabotage: (who) => `${who} скручивает деталь с автобуса.`,
      steal: (who) => `${who} крадёт деталь из гаража.`,
    },
    noParts: (who) => `В гараже нечего взять. С пустыми руками — ${who}.`,
    wrecked: (who) => `Скручивать больше нечего, и ${who} разносит автобус вдребезги.`,
    because: {
      follow: () => 'после дневной слежки',
      seduce: (by) => `после флирта, который затевает ${by}`,
      joke: (by) => `после байки, которую рассказывает ${by}`,
      photos: (by) => `после снимков, которые показывает ${by}`,
    },
    trust: (who, from, to, because) =>
      `${who}: доверие ${from === to ? `по-прежнему ${to}` : `${to > from ? 'растёт' : 'падает'} с ${from} до ${to}`} ${because}.`,
    rescued: (who, by) => `${who} попадает в ловушку, но выживает: на выручку приходит ${by}.`,
    unhurt: (who) => `${who} проходит сквозь ловушку и даже не замечает её: Спортсмену всё нипочём.`,
    deaths: {
      snap: (who, by) => `${who} погибает со свёрнутой шеей. Убийца — ${by}.`,
      trap: (who, by) => `${who} погибает в ловушке, которую ставит ${by}.`,
      'mass-trap': (who, by) => `${who} погибает: в комнате срабатывает большая ловушка. Убийца — ${by}.`,
      poison: (who, by) => `${who} умирает от вчерашнего яда. Убийца — ${by}.`,
      replaced: (who, by) => `${who} рассыпается: ${by} создаёт нового клона.`,
      'cloner-died': (who, by) => `${who} рассыпается, как только погибает ${by}.`,
    },
    diedVisiting: (who, by, host) =>
      `${who} погибает в большой ловушке, зайдя туда, где живёт ${host}. Убийца — ${by}.`,
    crumbles: 'Но это клон, и на пороге он рассыпается.',
    onlyClone: 'Это был всего лишь клон.',
    cloned: (who, by) => `${by} создаёт клона, и для всех ${who} по-прежнему в живых.`,
    noBody: (who) => `${who} не находит, кого клонировать.`,
    votedIn: (who, weight, all) => `${who} отправляется в чулан: вес голосов — ${weight} из ${all}.`,
    distrusted: (who, because) => `${who} попадает в чулан: доверия не остаётся ${because}.`,
    lost: (who, action) => `В чулане ${who} навсегда теряет действие «${action}».`,
    swapped: (who) => `${who} выходит из чулана, освобождая место.`,
    told: (who, finding) => `${who} узнаёт: «${finding.replace(/\.$/, '').replace(/«(.*?)»/g, '„$1“')}».`,

    answered: (answer, voters) => `${answer}: ${voters}.`,
    noVote: 'Чулан пуст: выпускать некого, и голосования нет.',
    drawn: 'Перевеса нет, и всё решает жребий.',
    weighed: {
      lock: (who, weight, voters) => `${who} — в чулан, вес ${weight}: ${voters}.`,
      release: (who, weight, voters) => `${who} — на волю, вес ${weight}: ${voters}.`,
    },
    selfVotes: (names) => `Молчание засчитано как голос против себя: ${names}.`,
    expelledBallot: (who, by) => `${who} голосует впустую: ${by} применяет отстранение.`,
    cloneBallot: (who, by) => `${who} голосует впустую: это клон, которым управляет ${by}.`,
    borrowed: (who, lender) => `${who} добавляет к своему голосу доверие, которым пользуется ${lender}.`,

    chart: 'Доверие и детали',
    key: 'Чем толще лента, тем больше доверия. Решётка — чулан, крестик — смерть, пунктир — клон.',
  },
});
