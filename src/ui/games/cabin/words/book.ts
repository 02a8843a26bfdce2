import type { Ability } from '../../../../engine/cabin';
import { wording } from '../../../app/language.svelte';
import { en } from './book-en';
import { ru } from './book-ru';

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

/** A rule that starts with "§ " is our ruling. */
export interface Book {
  story: string;
  basics: string[];
  chapters: Record<(typeof CHAPTERS)[number], { title: string; rules: string[] }>;
  headings: Record<'basics' | 'cards' | 'common' | 'baddies' | 'details', string>;
  baddies: string[];
  /** What an action's own description leaves out. */
  finePrint: Partial<Record<Ability, string[]>>;
}

export const book = wording<Book>({ en, ru });
