import type * as en from '../../../en/games/forest/screens';
import { nightAndDay } from '../../night-and-day';
import { commonRules } from '../../house-rules';
import { counted } from '../../plural';

const roles = { wolf: 'Волк', fox: 'Лиса', beaver: 'Бобёр', mole: 'Крот', hare: 'Заяц' };

const team = {
  predators: (name: string) => `${name} — из хищников.`,
  herbivores: (name: string) => `${name} — из травоядных.`,
};

/** The sentences never need a player's gender, nor a name in any case but the nominative. */
export const screens: typeof en.screens = {
  ...nightAndDay,
  roles,
  many: { wolf: 'Волки', fox: 'Лиса', beaver: 'Бобёр', mole: 'Крот', hare: 'Зайцы' },
  teams: { predators: 'Хищники', herbivores: 'Травоядные' },
  powers: {
    wolf: 'Со второй ночи стая выбирает себе одну добычу за ночь. Волки знают своих, но не знают Лису.',
    fox: 'Со второй ночи обчищает по одной кладовой. После второй кражи хозяин покидает лес. Волков она не знает.',
    beaver: 'Со второй ночи наполняет одну кладовую, отменяя все кражи из неё. Ему самому кражи не страшны.',
    mole: 'Каждую ночь, начиная с первой, подкапывается к соседу и выясняет, хищник тот или нет.',
    hare: 'Ночью видит сны, а днём держит ухо востро и голосует.',
  },
  pack: (names) => `Ваша стая: ${names}.`,
  iAm: (role) => `Я — ${role}.`,
  loneWolf: 'Других волков в лесу нет.',
  robbedOnce: 'Вас уже раз обокрали. Ещё одна кража — и придётся уйти.',

  deck: 'Колода',
  deckFor: (players) =>
    `Подобрана на ${counted(players, 'игрока', 'игроков', 'игроков')} и меняется вместе с их числом.`,
  deckEdited: 'Оставшиеся места занимают Зайцы.',
  fitTable: 'Подобрать заново',
  revealRoles: commonRules.revealRoles.name,
  revealRolesHint: commonRules.revealRoles.gist,
  problems: {
    'too-many-cards': 'В колоде больше карт, чем игроков',
    'no-predator': 'В колоде нужен хищник',
    'no-herbivore': 'В колоде нужен хотя бы один травоядный зверь',
    'parity-at-deal': 'Хищники победят сразу: их не меньше половины',
  },

  prompts: {
    eat: 'Назовите добычу. Съедят того, кого выберет большинство волков.',
    rob: 'Чью кладовую обчистить? После второй кражи зверь покинет лес.',
    restore: 'Чью кладовую наполнить? Это отменит все кражи из неё.',
    dig: 'К кому подкопаться? На рассвете вы узнаете его команду.',
    suspect: 'У вас нет хода. Кого подозреваете? Это просто догадка.',
  },
  pickOne: 'Выберите зверя',
  nobodyPicked: 'Зверь не выбран',
  nightPrompt: 'Зверя выбирают все: так не понять, кто ночью ходит на самом деле.',
  tonight: (prompt) => `Этой ночью: ${prompt}`,
  picks: (wolf, prey) => `${wolf} выбирает добычу: ${prey}.`,
  notesHint:
    'Волки читают записки друг друга, остальные — только свои. Пишите что угодно: если печатают все, волков не вычислить.',
  dayQuestion: 'Кого изгнать из леса?',
  everyoneSleeps: 'Лес спит',
  everyoneVotes: 'Лес голосует',
  youAreOutHint: 'Храните свои тайны и наблюдайте. Победа команды будет и вашей.',
  nightSilence: 'Лес спит. Разговоры — с рассветом.',

  gone: { eaten: 'добыча волков', left: 'без запасов', exiled: 'в изгнании' },
  news: {
    eaten: (name) => `${name} становится добычей волков.`,
    left: (name) => `${name} остаётся без запасов и покидает лес.`,
    exiled: (name) => `${name} отправляется в изгнание.`,
  },
  calm: 'Ночь прошла тихо: все целы.',
  tie: (names) => `${names} набрали поровну голосов. Все остаются в лесу.`,
  runoff: (names) => `${names} набрали поровну голосов. Лес голосует ещё раз.`,
  noVotes: 'Никто не проголосовал, и все остаются в лесу.',
  team,
  notices: {
    team: (name, notice) => team[notice.team](name),
    robbed: () => 'Лиса обчистила вашу кладовую.',
    restored: () => 'Бобёр наполнил вашу кладовую.',
  },
  did: {
    eat: (name) => `Вы выбрали добычу: ${name}.`,
    rob: (name) => `Вы выбрали, кого обокрасть: ${name}.`,
    restore: (name) => `Вы выбрали, кому помочь: ${name}.`,
    dig: (name) => `Вы выбрали, к кому подкопаться: ${name}.`,
    suspect: (name) => `У вас под подозрением: ${name}.`,
  },

  winners: { predators: 'Победили хищники', herbivores: 'Победили травоядные', draw: 'Ничья' },
  causes: {
    predators: 'В лесу не осталось ни одного травоядного.',
    herbivores: 'Хищников больше нет. Можно спать спокойно.',
    draw: 'Остались только Лиса и Бобёр, и им друг друга не одолеть.',
  },
  parityWin: 'Хищников уже не меньше, чем травоядных: голосами их не одолеть.',
  stayed: 'в лесу до конца',
};
