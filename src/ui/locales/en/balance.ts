import { counted } from './plural';

export const balance = {
  title: 'Balance among bots',
  draw: 'Draw',
  even: 'An even match',
  mostlyDrawn: 'Most games end in a draw',
  warnings: 'Warnings',
  moreWarnings: (count: number) => `And ${count} more in the lobby.`,
  playing: 'The bots are playing…',
  noDeal: 'This game can’t be dealt',
  failed: 'The bots can’t play in this browser',
  basis: (games: number, players: number) => `${counted(games, 'game')}, ${counted(players, 'bot')}`,
  figures: (margin: number, days: string) => `± ${margin}% · ${days} days each`,
  caveat: 'People play differently: take it as a hint.',
};
