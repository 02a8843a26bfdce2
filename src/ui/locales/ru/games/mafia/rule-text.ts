import type * as en from '../../../en/games/mafia/rule-text';
import { counted } from '../../plural';

const YOU = 'вы ';
const AS = { town: 'мирный', mafia: 'мафия', alone: 'одиночка' };

/** A card speaks to its holder as «вы», and of a target as «игрок», so that no sentence needs anyone's gender. */
export const ruleText: typeof en.ruleText = {
  verbs: {
    inspect: 'Проверить',
    protect: 'Вылечить',
    guard: 'Охранять',
    block: 'Отвлечь',
    jail: 'Запереть',
    swap: 'Поменять местами',
    track: 'Выследить',
    watch: 'Наблюдать',
    shoot: 'Выстрелить',
    kill: 'Убить',
    search: 'Навести справки',
    frame: 'Подставить',
    redirect: 'Перенаправить',
    stab: 'Зарезать',
  },
  effects: {
    attack: 'напасть',
    protect: 'защитить',
    guard: 'заслонить',
    block: 'помешать',
    redirect: 'перенаправить',
    swap: 'поменять местами',
    disguise: 'замаскировать',
    'learn-team': 'узнать команду',
    'learn-role': 'узнать роль',
    'learn-visit': 'выследить',
    'learn-visitors': 'понаблюдать',
  },
  suspect: 'Заподозрить',
  suspectText: 'Выберите, кого подозреваете. Это просто догадка, она ни на что не влияет.',

  when({ first, last, parity }) {
    if (first === last) return `Только ${first === 2 ? 'во' : 'в'} ${first}-ю ночь`;
    const from = `${first === 2 ? 'со' : 'с'} ${first}-й`;
    const nights = parity ? `В ${parity === 'odd' ? 'нечётные' : 'чётные'} ночи` : 'В ночи';
    if (last !== null) return `${nights} ${from} по ${last}-ю`;
    if (!parity) return first > 1 ? `Начиная ${from} ночи` : 'Ночью';
    return first > 2 ? `${nights}, начиная ${from},` : nights;
  },
  nameOne: {
    others: 'выберите другого игрока',
    anyone: 'выберите любого игрока, можно себя',
    self: 'выберите себя',
    'strangers:mafia': 'выберите другого игрока не из мафии',
    'strangers:same-card': 'выберите игрока с другой картой',
    'partners:mafia': 'выберите другого игрока из мафии',
    'partners:same-card': 'выберите другого игрока с такой же картой',
  },
  nameTwo: {
    others: 'выберите двух других игроков',
    anyone: 'выберите двух любых игроков, можно и себя',
    self: 'выберите себя',
    'strangers:mafia': 'выберите двух других игроков не из мафии',
    'strangers:same-card': 'выберите двух игроков с другими картами',
    'partners:mafia': 'выберите двух других игроков из мафии',
    'partners:same-card': 'выберите двух других игроков с такой же картой',
  },
  onOther: {
    attack: 'вы нападёте на него',
    protect: 'до утра его не смогут убить',
    guard: 'вы примете на себя одно нападение на него, если он без защиты',
    block: 'его ход не сработает',
    redirect: 'его ход придётся на того, кого вы укажете вторым',
    disguise: (team) => `до утра проверка команды покажет, что он\u00a0— ${AS[team]}`,
    findings: {
      'learn-team': 'его команду',
      'learn-role': 'его роль',
      'learn-visit': 'к кому он ходил',
      'learn-visitors': 'кто ещё к нему приходил',
    },
  },
  onSelf: {
    attack: 'вы нападёте на себя',
    protect: 'до утра вас не смогут убить',
    guard: 'вы заслоните себя',
    block: 'вы помешаете себе',
    redirect: 'вы перенаправите себя на того, кого укажете вторым',
    disguise: (team) => `до утра проверка команды покажет, что вы\u00a0— ${AS[team]}`,
    findings: {
      'learn-team': 'результат проверки своей команды',
      'learn-role': 'свою роль',
      'learn-visit': 'на кого пришёлся ваш ход',
      'learn-visitors': 'кто к вам приходил',
    },
  },
  swap: 'всё, что нацелено на одного, достанется другому',
  joint: {
    mafia: 'мафия нападёт на того, кого выберет большинство',
    'same-card': 'игроки с этой картой нападут на того, кого выберет большинство из них',
  },
  // A clause, unlike a noun, is set off by a comma.
  learn: (findings, first) => `вы узнаете${first === 'learn-team' || first === 'learn-role' ? '' : ','} ${findings}`,
  // Two clauses in a row about «вы» share their subject.
  join: (clauses) =>
    clauses.reduce((sentence, clause, at) => {
      const before = clauses[at - 1] ?? '';
      const isShared = before.startsWith(YOU) && clause.startsWith(YOU);
      const link = at < clauses.length - 1 ? ', ' : isShared && !before.includes(',') ? ' и ' : ', и ';
      return sentence + link + (isShared ? clause.slice(YOU.length) : clause);
    }),
  idleOnSelf: 'Заслонять, перенаправлять себя или мешать себе есть смысл, только если ваш ход уведут на другого.',
  noRepeat: {
    one: 'Одного и того же две ночи подряд выбирать нельзя.',
    first: 'Одного и того же две ночи подряд выбирать первым нельзя.',
    two: 'Ни одного из них нельзя выбирать две ночи подряд.',
    self: 'Две ночи подряд — нельзя.',
  },
  uses: (count) => `Только ${['один раз', 'дважды'][count - 1] ?? counted(count, 'раз', 'раза', 'раз')} за игру.`,

  nothing: 'Ночного хода у вас нет. Ваше оружие — чутьё и голос.',
  noAction: 'Ночного хода у вас нет.',
  oneANight: 'За ночь — только одно из действий.',
  knows: {
    mafia: 'Вы знаете мафию, и у вас с ней общие записки.',
    'same-card': 'Игроки с этой картой знают друг друга, и у них общие записки.',
  },
  spies: 'Вы знаете мафию, а она вас — нет. Её записок вы не видите.',
  cutOff: 'Вам не сообщают, кто ещё в мафии, и её записок вы не видите.',
  showsAs: (team) => `Проверка команды покажет, что вы\u00a0— ${AS[team]}.`,
  ballotWeight: (weight) =>
    weight === 0
      ? 'Вы голосуете, но ваш голос не считается.'
      : `Ваш голос считается за ${['два', 'три', 'четыре', 'пять'][weight - 2] ?? weight}.`,
  survives: (count) =>
    count === 1
      ? 'Вы переживёте первое нападение.'
      : `Вы переживёте первые ${counted(count, 'нападение', 'нападения', 'нападений')}.`,
};
