import type { Forest } from '../../../engine/forest/state';
import { wording } from '../../app/language.svelte';
import { tutor } from '../../screens/game/contract';

const texts = wording({
  en: {
    card: 'Predators hide among the herbivores, and each team wants the forest to itself. Hold the card to see which you are.',
    night:
      'At night everyone taps an animal, so nobody can tell who has a power. Then tap Ready: there is no timer here.',
    mole: 'The Mole digs every night. Pick someone, and at dawn hold “Only for you” to learn their team.',
    day: 'By day the forest exiles whoever gets the most votes. Ballots are open: watch who votes with whom.',
    talk: 'The bots are talking in the chat. Answer with a tap: they weigh what you claim, true or not.',
    finding: 'What you dug up helps only if you tell it. But a Mole who speaks up is the wolves’ next meal.',
    hide: 'Vote like a herbivore would. A predator who never suspects anyone stands out.',
    wolf: 'Now the pack hunts. Hold “Only for you” to see the other wolves’ picks; whoever most of you name is eaten.',
    fox: 'Rob the same animal twice and it leaves. The wolves are on your team, but they don’t know you.',
    beaver: 'Refill a larder, and the Fox has to start over there. Listen for who has been robbed.',
    robbed: 'The Fox has robbed you. One more theft and you leave, unless the Beaver comes first.',
    exile: 'An exile shows the card. Look in History at who voted for it, and who didn’t.',
    quiet: 'If nobody leaves for six phases in a row, the game is a draw.',
    out: 'You are out, but you still win if your team does. At the end, the story shows what everyone really did.',
  },
  ru: {
    card: 'Среди травоядных прячутся хищники, и каждая команда хочет остаться в лесу одна. Удерживайте карту, чтобы узнать, за кого вы.',
    night: 'Ночью кого-нибудь выбирают все — так никто не выдаст свою роль. Потом нажмите «Готово»: таймера здесь нет.',
    mole: 'Крот копает каждую ночь. Выберите соседа, а утром удерживайте «Только для вас» — и узнаете его команду.',
    day: 'Днём лес изгоняет того, за кого больше голосов. Голосование открытое: следите, кто с кем заодно.',
    talk: 'Боты переговариваются в чате. Отвечайте быстрыми репликами: они учтут ваши слова, даже если это неправда.',
    finding: 'Находка поможет, только если о ней рассказать. Но за Кротом, который раскрылся, волки придут первым.',
    hide: 'Голосуйте как травоядное. Хищник, который никого не подозревает, сразу заметен.',
    wolf: 'Стая выходит на охоту. Удерживайте «Только для вас», чтобы увидеть выбор других волков; съедят того, кого назовёт большинство.',
    fox: 'Обчистите одну кладовую дважды — и хозяин уйдёт. Волки в вашей команде, но вас они не знают.',
    beaver: 'Наполните кладовую — и Лисе придётся начинать там заново. Слушайте, кто жалуется на кражу.',
    robbed: 'Вас обокрала Лиса. Ещё одна кража — и придётся уйти, если раньше не заглянет Бобёр.',
    exile: 'Карту изгнанного открывают. Посмотрите в «Истории», кто голосовал за изгнание, а кто нет.',
    quiet: 'Если шесть фаз подряд никто не покинет лес, будет ничья.',
    out: 'Вы выбыли, но победа вашей команды будет и вашей. В конце вы увидите, что делал каждый на самом деле.',
  },
});

export const tipsFor = tutor<Forest, typeof texts>(
  texts,
  ({ now: { index, turn, view, voices, news, board, chat } }) => {
    const isDay = turn.phase.kind === 'day' && voices.length > 0;
    const action = voices[0]?.menu.actions[0]?.do;
    return {
      card: index === 0,
      out: voices.length === 0,
      night: index === 0,
      mole: action === 'dig',
      wolf: action === 'eat',
      fox: action === 'rob',
      beaver: action === 'restore',
      day: isDay,
      talk: isDay && chat.length > 0,
      finding: isDay && view?.role === 'mole',
      hide: isDay && view?.team === 'predators',
      robbed: isDay && view?.thefts === 1,
      exile: news.some(({ type }) => type === 'exiled'),
      quiet: board.quiet >= 3,
    };
  },
);
