import type * as en from '../../../en/games/cabin/master';
import { counted } from '../../plural';

export const master: typeof en.master = {
  dead: 'нет в живых',
  inCloset: 'в чулане',
  cloneOf: (cloner) => `клон, за него говорит ${cloner}`,
  trust: (trust) => `доверие ${trust}`,
  dreamcatcher: 'ловец снов',
  today: 'сегодня',
  onDay: (day) => `на ${day}-й день`,
  massTrap: (owner, when, by) =>
    `В комнате, где живёт ${owner}, ${when} сработает коллективная ловушка. Её автор — ${by}.`,
  poison: (victim, when, by) => `${victim} ${when} погибнет от яда. Отравитель — ${by}.`,
  expelled: (name) => `${name} сегодня голосует впустую: голос ничего не весит.`,
  loan: (borrower, lender) => `На утреннее голосование ${borrower} берёт доверие взаймы, а даёт его ${lender}.`,
  scared: (name) => `${name} с перепугу совершит сегодня случайное действие.`,
  fortified: (owner) => `Комната, где живёт ${owner}, сегодня защищена от новых ловушек.`,
  warded: {
    bus: 'Сегодня полтергейст ничего не сломает в автобусе.',
    garage: 'Сегодня полтергейст ничего не сломает в гараже.',
  },
  charges: (traps, doses) =>
    `В запасе у плохишей ${counted(traps, 'коллективная ловушка', 'коллективные ловушки', 'коллективных ловушек')} и ${counted(doses, 'доза', 'дозы', 'доз')} яда.`,
};
