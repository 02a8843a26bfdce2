import { countEn, countRu, wording } from '../../app/language.svelte';

type Sentence = (name: string) => string;

export const t = wording({
  en: {
    botNames:
      'Acorn Bramble Clover Dewdrop Ember Fern Gorse Hazel Ivy Juniper Kestrel Lichen Moss Nettle Otter Pebble Quill Rowan Sorrel Thistle',
    soloName: 'Newcomer',
    bot: 'bot',
    addBot: 'Add a bot',
    fill: (count: number) => `Fill up with ${countEn(count, 'bot')}`,
    botsHint: 'A bot knows only what a person in its seat would. Bots play on the host’s device.',
    aBot: 'A bot',
    next: 'Next phase',
    skip: 'Skip to the end',
    tip: 'Tip',
    gotIt: 'Got it',
    noTips: 'No more tips',
    moreTips: (count: number) => `${count} more`,
    quickLine: 'Say it with a tap',
    quickLineHint: 'Bots understand these lines, and everyone reads them in their own language. You may lie.',
    kinds: { role: 'I am…', suspect: 'I suspect…', trust: 'I trust…', checked: 'I checked…', plan: 'My plan…' },
    suspects: [
      (name) => `I suspect ${name}.`,
      (name) => `Something is off about ${name}.`,
      (name) => `I’m keeping an eye on ${name}.`,
    ] as Sentence[],
    trusts: [(name) => `I trust ${name}.`, (name) => `I think ${name} is one of us.`] as Sentence[],
    checked: (finding: string) => `I checked. ${finding}`,
    plan: (action: string) => `My plan: ${action}.`,
  },
  ru: {
    botNames:
      'Жёлудь Брусника Вереск Груздь Дымок Ежевика Зяблик Ирга Клевер Лопух Мох Норка Опёнок Пырей Рябина Сучок Тмин Уголёк Хвощ Шишка',
    soloName: 'Новичок',
    bot: 'бот',
    addBot: 'Добавить бота',
    fill: (count) => `Позвать ${countRu(count, 'бота', 'ботов', 'ботов')}`,
    botsHint: 'Бот знает лишь то, что знал бы человек на его месте. Боты играют на устройстве ведущего.',
    aBot: 'Бот',
    next: 'Следующая фаза',
    skip: 'Сразу к концу',
    tip: 'Подсказка',
    gotIt: 'Понятно',
    noTips: 'Без подсказок',
    moreTips: (count) => `ещё ${count}`,
    quickLine: 'Быстрая реплика',
    quickLineHint: 'Эти реплики понимают боты, и каждый читает их на своём языке. Врать можно.',
    kinds: { role: 'Я…', suspect: 'Подозреваю…', trust: 'Верю…', checked: 'Проверено…', plan: 'Мой план…' },
    suspects: [
      (name) => `По-моему, ${name} темнит.`,
      (name) => `${name} ведёт себя странно.`,
      (name) => `${name} у меня под подозрением.`,
    ],
    trusts: [(name) => `По-моему, ${name} не врёт.`, (name) => `Думаю, ${name} на нашей стороне.`],
    checked: (finding) => `Проверено. ${finding}`,
    plan: (action) => `Мой план: ${action.toLowerCase()}.`,
  },
});

/** Names for new bots, in the host's language, that nobody in the room has yet. */
export function botNames(count: number, members: readonly { name: string }[]): string[] {
  const all = t.botNames.split(' ');
  const free = all.filter((name) => !members.some((member) => member.name === name));
  return [...free, ...all].slice(0, count);
}
