import type { Cabin } from '../../../engine/cabin';
import { wording } from '../../app/language.svelte';
import { tutor } from '../../screens/game/contract';

const texts = wording({
  en: {
    card: 'The bus needs all 8 parts within ten days, and two of the class secretly want it to stay. Hold the card to see your role and side.',
    night:
      'Each night the class votes on whether to lock someone in the closet. Vote, take a night action if you have one, then tap Ready.',
    baddie:
      'You are a baddie. You see what your partner chooses, and the two of you can’t do the same dirty deed on one day.',
    talk: 'The bots are talking in the chat. Tell them your plan with a tap, and they will take other jobs.',
    morning:
      'The morning vote names who. A vote weighs the voter’s trust, and after “lock”, no ballot is a vote against yourself.',
    day: 'By day everyone does one thing, in silence. Parts go from the junkyard to the garage by Scavenge, and on to the bus by Install.',
    repeat:
      'Nobody may repeat an action on the same target, and each of you can scavenge and install only once. So share the jobs out.',
    notice: 'You have learned something. Hold “Only for you” to read it; the Journal in History keeps it.',
    lost: 'A part is gone. That is a baddie, or the poltergeist, who also bends people’s actions. Guards stop the baddies, but honest work too.',
    trust: 'Trust runs from 0 to 5. At 0, a character goes to the closet without a vote.',
    closet: 'Inmates can talk, but can’t act or vote. Each stay costs one action for good.',
    death: 'Someone has died, and nobody is told how. Think who left the house, and who was suspecting whom.',
    clone: 'You speak and vote for a clone now. The others think it is alive.',
    dead: 'You are dead, but you still win if your side does. At the end, the story shows what everyone really did.',
  },
  ru: {
    card: 'За десять дней нужно собрать автобус из 8 деталей, а двое из класса втайне этому мешают. Удерживайте карту, чтобы узнать свою роль и сторону.',
    night:
      'Каждую ночь класс решает, запирать ли кого-нибудь в чулан. Проголосуйте, выберите ночное действие, если оно есть, и нажмите «Готово».',
    baddie: 'Вы за злодеев. Вам виден выбор напарника, а одну и ту же пакость вдвоём за день сделать нельзя.',
    talk: 'Боты переговариваются в чате. Сообщите свой план быстрой репликой — и они займутся другим.',
    morning:
      'Утром решают, кого именно. Голос весит столько, сколько у вас доверия. Если решено запирать, молчание — это голос против себя.',
    day: 'Днём каждый молча делает одно дело. «Поиск деталей» несёт деталь со свалки в гараж, а «Ремонт» ставит её на автобус.',
    repeat:
      'Повторять действие с той же целью нельзя, а искать и ставить детали каждый может лишь по разу. Поэтому делите работу.',
    notice: 'Вы кое-что узнали. Удерживайте «Только для вас», чтобы прочесть; запись останется в «Истории».',
    lost: 'Пропала деталь. Это злодей или полтергейст, который к тому же путает чужие действия. Охрана мешает злодеям, но и честной работе тоже.',
    trust: 'Доверие бывает от 0 до 5. С нулём отправляют в чулан без голосования.',
    closet:
      'В чулане можно говорить, но нельзя действовать и голосовать. За каждую отсидку навсегда пропадает одно действие.',
    death: 'Кто-то погиб, и причину не объявят. Вспомните, кто выходил из дома и кто кого подозревал.',
    clone: 'Теперь вы говорите и голосуете ещё и за клона. Остальные считают его живым.',
    dead: 'Вы погибли, но победа вашей стороны будет и вашей. В конце вы увидите, что делал каждый на самом деле.',
  },
});

export const tipsFor = tutor<Cabin, typeof texts>(
  texts,
  ({ now: { index, turn, view, voices, news, notices, board, chat } }) => {
    const kind = voices.length > 0 ? turn.phase.kind : null;
    return {
      card: index === 0,
      dead: view?.dead === true,
      night: kind === 'night',
      morning: kind === 'morning',
      day: kind === 'day',
      baddie: kind === 'day' && view?.side === 'baddies',
      talk: kind !== null && chat.length > 0,
      repeat: kind === 'day' && board.day > 1,
      notice: notices.length > 0,
      clone: voices.length > 1,
      death: news.some(({ type }) => type === 'died'),
      lost: news.some((item) => item.type === 'parts' && item.place === 'bus' && item.to < item.from),
      closet: board.closet.length > 0,
      trust: news.some(({ type }) => type === 'trust'),
    };
  },
);
