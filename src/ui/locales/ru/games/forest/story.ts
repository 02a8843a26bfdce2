import type * as en from '../../../en/games/forest/story';
import { counted } from '../../plural';

/** The story is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const story: typeof en.story = {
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

  meant: {
    eat: (who, whom) => `${who} выбирает добычу для стаи: это ${whom}.`,
    rob: (who, whom) => `${who} крадётся за чужими запасами туда, где живёт ${whom}.`,
    restore: (who, whom) => `${who} несёт еду в домик, где живёт ${whom}.`,
    dig: (who, whom) => `${who} роет ход туда, где спит ${whom}.`,
    suspect: (who, whom) => `${who} подозревает, что ${whom} — из хищников.`,
  },
  idle: (who) => `${who} этой ночью никого не выбирает.`,
  tooLate: 'Но волки успевают раньше, и ничего не выходит.',
  split: (names) => `В стае спор: ${names} набирают поровну. Решает случай.`,
  effects: {
    'theft-proof': 'У Бобра запасов не убудет.',
    'half-empty': 'Половины запасов как не бывало.',
    empty: 'Теперь там пусто.',
    refilled: 'Кладовая снова полна.',
    'not-needed': 'А там и так всё цело.',
    'found-predator': 'Здесь живёт хищник!',
    'found-herbivore': 'Здесь живёт травоядный зверь.',
  },
  hunch: { predators: 'Так и есть.', herbivores: 'И напрасно.' },
  bluff: 'Или делает вид.',

  eaten: (who, wolves) => `${who} становится добычей волков. За этим выбором — ${wolves}.`,
  left: (who, fox, nights) => `${who} покидает лес: все запасы уносит ${fox} (ночи ${nights}).`,
  votes: (whom, voters, count) => `${whom} получает ${counted(count, 'голос', 'голоса', 'голосов')}: ${voters}.`,
  abstained: (names) => `Не голосуют: ${names}.`,
  exiled: (who, votes, all) =>
    `${who} отправляется в изгнание: ${counted(votes, 'голос', 'голоса', 'голосов')} из ${all}.`,

  chart: 'Лес день за днём',
  supplies: 'Запасы',
  gone: 'вне игры',
  key: 'После кражи лента становится тоньше. Крестик — зверя съели, изгнали или оставили без запасов.',
};

export { brief } from './brief';

export { scores } from './scores';
