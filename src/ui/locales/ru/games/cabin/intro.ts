import type * as en from '../../../en/games/cabin/intro';
import { counted } from '../../plural';

export const intro: typeof en.intro = {
  bus: 'Почините автобус',
  stranded: ({ startParts, partsNeeded, days }) =>
    `Класс застрял в лесу. На автобусе ${startParts} из ${counted(partsNeeded, 'детали', 'деталей', 'деталей')}. Соберите его за ${counted(days, 'день', 'дня', 'дней')} — и выпускники победят.`,
  baddies: 'Уехать хотят не все',
  hidden: ({ baddieCount, poltergeist }) =>
    `Среди вас ${counted(baddieCount, 'тайный плохиш', 'тайных плохиша', 'тайных плохишей')}. ${baddieCount === 1 ? 'Он ворует, убивает и победит' : 'Они воруют, убивают и победят'}, если автобус не уедет.${poltergeist ? ' А ещё всем мешает полтергейст.' : ''}`,
  round: 'Ночью споры, днём работа',
  phases:
    'Ночью класс решает, запирать ли кого-нибудь в чулан, а утром — кого. Днём каждый молча делает одно тайное дело.',

  goals: {
    graduates: ({ partsNeeded, days }) =>
      `соберите автобус из ${counted(partsNeeded, 'детали', 'деталей', 'деталей')} за ${counted(days, 'день', 'дня', 'дней')}.`,
    baddies: ({ days }) =>
      `не дайте уехать за ${counted(days, 'день', 'дня', 'дней')}, доломайте пустой автобус или переживите всех выпускников.`,
  },
};
