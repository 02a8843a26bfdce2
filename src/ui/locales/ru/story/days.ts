import type * as en from '../../en/story/days';
import { counted } from '../plural';

const votes = (count: number) => counted(count, 'голос', 'голоса', 'голосов');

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
  weighs: (who, weight) => (weight === 0 ? `${who} голосует впустую` : `${who} отдаёт сразу ${votes(weight)}`),
  weightDecides: (weights) => `Голоса не равны, и сегодня это решает дело: ${weights}.`,
  byHands: {
    one: (who) => `Если просто считать руки, больше всех набирает ${who}.`,
    tie: (names) => `Если просто считать руки, ${names} набирают поровну.`,
  },
  lot: (names, who) => `${names} набирают поровну и тянут жребий. Короткую спичку вытягивает ${who}.`,
  exiled: (who, count, all) => `${who} отправляется в изгнание: ${votes(count)} из ${all}.`,
  exiledByLot: (who) => `${who} отправляется в изгнание по жребию: голоса делятся поровну.`,

  gone: 'вне игры',
};
