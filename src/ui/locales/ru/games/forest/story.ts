import type * as en from '../../../en/games/forest/story';

/** The story is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const story: typeof en.story = {
  meant: {
    eat: (who, whom) => `${who} выбирает добычу для стаи: это ${whom}.`,
    rob: (who, whom) => `${who} крадётся за чужими запасами туда, где живёт ${whom}.`,
    restore: (who, whom) => `${who} несёт еду в домик, где живёт ${whom}.`,
    dig: (who, whom) => `${who} роет ход туда, где спит ${whom}.`,
    suspect: (who, whom) => `${who} подозревает, что ${whom} — из хищников.`,
  },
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

  eaten: (who, wolves) => `${who} становится добычей волков. За этим выбором — ${wolves}.`,
  left: (who, fox, nights) => `${who} покидает лес: все запасы уносит ${fox} (ночи ${nights}).`,

  chart: 'Лес день за днём',
  supplies: 'Запасы',
  key: 'После кражи лента становится тоньше. Крестик — зверя съели, изгнали или оставили без запасов.',
};

export { brief } from './brief';

export { scores } from './scores';
