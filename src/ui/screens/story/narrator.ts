import type { DayNews, DayRules, Phase, Seat, Shapes } from '../../../engine/core';
import type { Replay } from '../../../room/audit/types';
import { isolated, listOf } from '../../locales/format';
import type { Chapter, StoryLine } from '../game/story';

/** A game of nights and days, whose day is that of `engine/core/day.ts`. */
export interface DayShapes extends Shapes {
  state: { phase: Phase; winner: string | null; houseRules: DayRules };
}

/** A chapter without its title and scene. */
export type Told = Pick<Chapter, 'passages' | 'arrows' | 'legend'>;

/** What the shared chapters need to know of such a game. */
export interface Voice<S extends DayShapes> {
  pictureOf: (seat: Seat) => string;
  livingIn: (state: S['state']) => Seat[];
  /** The default is 1. */
  weightOf?: (voter: Seat) => number;
  /** Words a tie, a run-off or last words as the table heard them. */
  announce: (news: Extract<DayNews, { type: 'no-exile' | 'runoff' | 'last-words' }>) => string | null;
  /** What follows the sentence in which somebody leaves, such as their role. */
  epitaph: (seat: Seat, how: 'exile' | 'night') => string;
}

/** One replay, and the ways to make a line about its seats. */
export function narratorOf<S extends DayShapes>(replay: Replay<S>, voice: Voice<S>) {
  const about = (seat: Seat, ...sentences: string[]): StoryLine => ({
    text: sentences.filter(Boolean).join(' '),
    picture: voice.pictureOf(seat),
  });
  return {
    ...voice,
    replay,
    about,
    name: (...seats: Seat[]) => listOf(seats.map((seat) => isolated(replay.names[seat] ?? ''))),
    departure: (seat: Seat, how: 'exile' | 'night', ...sentences: string[]): StoryLine => ({
      ...about(seat, ...sentences, voice.epitaph(seat, how)),
      turn: 'bad',
    }),
  };
}

export type Narrator<S extends DayShapes> = ReturnType<typeof narratorOf<S>>;
