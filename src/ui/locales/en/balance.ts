import { counted } from './plural';

export const balance = {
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
  basis: (games: number, players: number) => `${counted(games, 'game')}, ${counted(players, 'bot')}`,
  figures: (margin: number, days: string) => `± ${margin}% · ${days} days each`,
  caveat: 'People play differently: take it as a hint.',
};
