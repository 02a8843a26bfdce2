import type { Place } from '../../../../../engine/cabin';
import type * as en from '../../../en/games/cabin/findings';

const WENT: Record<Place, string> = {
  home: 'Ваша цель не выходила из хижины.',
  junkyard: 'Ваша цель ходила на свалку.',
  garage: 'Ваша цель ходила в гараж.',
  bus: 'Ваша цель ходила к автобусу.',
  outside: 'Ваша цель была где-то на улице.',
  visit: 'Ваша цель к кому-то заходила.',
  forest: 'Ваша цель ходила в лес.',
};

export const findings: typeof en.findings = {
  went: ({ place, to }, say) =>
    to === null ? WENT[place] : `Ваша цель заходила в комнату, где живёт ${say.name(to)}.`,
  intent: (intent, say) =>
    intent.do ? `Замысел вашей цели: ${say.move(intent)}.` : 'У вашей цели не было планов на день.',
  watched({ left, visitors }, say) {
    const seen = visitors.length > 0 ? `В кадре: ${say.names(visitors)}.` : 'Никто не приходил.';
    return left === null ? seen : `${left ? 'Ваша цель выходила из хижины.' : WENT.home} ${seen}`;
  },
  trapped: ({ was }) =>
    was ? 'Там, куда вы вчера ходили, и правда сработала ловушка.' : 'Никаких следов ловушки вы вчера не заметили.',
  fact: (fact, say) =>
    'role' in fact
      ? `${say.name(fact.who)} откровенничает. Роль: ${say.role(fact.role, fact.side)}.`
      : `${say.name(fact.who)} откровенничает. День ${fact.day}: ${say.move(fact)}.`,
  rummaged: ({ who, do: deed }, say) =>
    deed
      ? `${say.name(who)}: в мусоре — следы действия «${say.action(deed)}».`
      : `${say.name(who)}: в мусоре никаких следов, действий пока не было.`,
  overheard: ({ who, do: deed }, say) =>
    deed
      ? `${say.name(who)} бормочет во сне о вчерашнем действии: «${say.action(deed)}».`
      : `${say.name(who)} спит спокойно: вчера действий не было.`,
};
