import { wordsOf } from '../../locales/language';

export const {
  screens: t,
  actions,
  balance,
  book,
  events,
  findings,
  intro,
  moves,
  reasons,
  roles,
  season,
  sides,
} = wordsOf('cabin');

/** The rule book's chapters, in order. */
export const CHAPTERS = [
  'phases',
  'votes',
  'closet',
  'actions',
  'repeats',
  'day',
  'doubles',
  'poltergeist',
  'clones',
  'end',
] as const;
