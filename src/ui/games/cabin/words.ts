import { wordsOf } from '../../locales/language';

export const { screens: t, actions, balance, book, events, findings, moves, roles, sides } = wordsOf('cabin');

/** The rule book's chapters, in order. */
export const CHAPTERS = [
  'phases',
  'votes',
  'closet',
  'actions',
  'repeats',
  'day',
  'poltergeist',
  'clones',
  'end',
] as const;
