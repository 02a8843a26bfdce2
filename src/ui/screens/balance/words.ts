import { countEn, countRu, wording } from '../../app/language.svelte';

export const t = wording({
  en: {
    title: 'Balance among bots',
    outcomes: {
      herbivores: 'Herbivores',
      predators: 'Predators',
      graduates: 'Graduates',
      baddies: 'Baddies',
      draw: 'Draw',
    },
    even: 'An even match',
    leans: {
      herbivores: 'The herbivores have the edge',
      predators: 'The predators have the edge',
      graduates: 'The graduates have the edge',
      baddies: 'The baddies have the edge',
    },
    lopsided: {
      herbivores: 'The herbivores win far more often',
      predators: 'The predators win far more often',
      graduates: 'The graduates win far more often',
      baddies: 'The baddies win far more often',
    },
    playing: 'The bots are playing…',
    noDeal: 'This deck can’t be dealt',
    failed: 'The bots can’t play in this browser',
    basis: (games: number, players: number) => `${countEn(games, 'game')}, ${countEn(players, 'bot')}`,
    figures: (margin: number, days: string) => `± ${margin}% · ${days} days each`,
    caveat: 'People play differently: take it as a hint.',
  },
  ru: {
    title: 'Баланс в игре ботов',
    outcomes: {
      herbivores: 'Травоядные',
      predators: 'Хищники',
      graduates: 'Выпускники',
      baddies: 'Злодеи',
      draw: 'Ничья',
    },
    even: 'Силы равны',
    leans: {
      herbivores: 'Перевес у травоядных',
      predators: 'Перевес у хищников',
      graduates: 'Перевес у выпускников',
      baddies: 'Перевес у злодеев',
    },
    lopsided: {
      herbivores: 'Травоядные намного сильнее',
      predators: 'Хищники намного сильнее',
      graduates: 'Выпускники намного сильнее',
      baddies: 'Злодеи намного сильнее',
    },
    playing: 'Боты играют…',
    noDeal: 'Такую колоду не раздать',
    failed: 'В этом браузере расчёт не работает',
    basis: (games, players) =>
      `${countRu(games, 'партия', 'партии', 'партий')}, ${countRu(players, 'бот', 'бота', 'ботов')}`,
    figures: (margin, days) => `± ${margin}% · в среднем ${days} дня`,
    caveat: 'Люди играют иначе, так что это лишь ориентир.',
  },
});
