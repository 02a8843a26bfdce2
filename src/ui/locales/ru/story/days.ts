import type * as en from '../../en/story/days';
import { counted } from '../plural';

const votes = (count: number) => counted(count, 'голос', 'голоса', 'голосов');
const lead = (names: string, count: number) => (count === 1 ? `впереди ${names}` : `${names} идут вровень`);

/** The story is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const days: typeof en.days = {
  headings: {
    dark: 'Под покровом ночи',
    hunches: 'Подозрения',
    dawn: 'На рассвете',
    vote: 'Голосование',
    secretVote: 'Тайные голоса раскрыты',
    count: 'Итог',
    dusk: 'К закату',
  },
  legend: { went: 'визит', afar: 'подозрение', thwarted: 'не вышло' },
  voted: 'голос за изгнание',

  idle: (who) => `${who} этой ночью никого не выбирает.`,
  hunch: { right: 'Так и есть.', wrong: 'И напрасно.', bluff: 'Или делает вид.' },

  votes: (whom, voters, count) => `${whom} получает ${votes(count)}: ${voters}.`,
  abstained: (names) => `Не голосуют: ${names}.`,
  weighs(names, voters, weight) {
    if (weight === 0) return `${names} ${voters === 1 ? 'голосует' : 'голосуют'} впустую`;
    return `${names} ${voters === 1 ? 'отдаёт сразу' : 'отдают по'} ${votes(weight)}`;
  },
  weightDecides: (weights) => `Голоса не равны, и сегодня это решает дело: ${weights}.`,
  byHands: (names, count) => `Если просто считать руки, ${lead(names, count)}.`,
  byWeight: (names, count) => `А с учётом веса ${count === 0 ? 'голосов нет вовсе' : lead(names, count)}.`,
  lot: (names, who) => `${names} набирают поровну и тянут жребий. Короткую спичку вытягивает ${who}.`,
  exiled: (who, count, all) => `${who} отправляется в изгнание: ${votes(count)} из ${all}.`,
  exiledByLot: (who) => `${who} отправляется в изгнание по жребию: голоса делятся поровну.`,

  gone: 'вне игры',
};
