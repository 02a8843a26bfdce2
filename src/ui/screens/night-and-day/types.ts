/** What this folder needs from a game whose nights alternate with the day of `engine/core/day.ts`. */
import type { Component } from 'svelte';
import type { DayNews, Seat, Shapes } from '../../../engine/core';
import type { PhaseView, PlayView } from '../../../room/view/types';
import type { nightAndDay } from '../../locales/en/night-and-day';
import type { TableInfo } from '../game/table-info';

/** `type` is one of the game's own ways to leave. `role` is null while it is secret. */
export interface DepartureNews {
  type: string;
  who: Seat;
  role: string | null;
}
export type News = DepartureNews | { type: 'calm' } | DayNews;

export interface NightAndDay extends Shapes {
  board: { quiet: number };
  news: News;
}

/** The common words, and those that each game puts in its own way. */
export type TableWords = typeof nightAndDay & {
  dayQuestion: string;
  /** The headings for those who have no move. */
  everyoneSleeps: string;
  everyoneVotes: string;
  youAreOutHint: string;
  nightSilence: string;
  notesHint: string;
  /** For each way to leave: a caption, and a sentence. */
  gone: Record<string, string>;
  news: Record<string, (name: string) => string>;
  /** The caption of those who never left. */
  stayed: string;
  calm: string;
  tie(names: string): string;
  runoff(names: string): string;
  noVotes: string;
};

export interface TableGame<S extends NightAndDay> {
  words: TableWords;
  /** The back of a role card. */
  back: string;
  /** For each way to leave but exile. */
  icons: Record<string, Component<{ size?: number }>>;
  seatsOf(board: S['board']): { gone: string | null; role: string | null }[];
  roleOf(table: TableInfo<S>, role: string): { name: string; picture: string };
  tellNews(table: TableInfo<S>, news: S['news']): string | null;
  /** What this player did in a night that has closed. */
  tellOwnAction(play: PlayView<S>, phase: PhaseView<S>): string | null;
  /** What this player was told as `phase` opened. */
  tellNotices(play: PlayView<S>, phase: PhaseView<S>): string[];
}

/** What a living player does at night. A neighbour sees all of it but `mayPick`, so it may depend only on their taps. */
export interface NightPicker {
  question: string;
  prompt: string;
  /** On the face-down card with the night's secrets. Null if the role card is all that there is to read. */
  holdHint: string | null;
  /** In the order of the taps. */
  chosen: readonly Seat[];
  /** Given if that order matters: a screen reader's word for each place in it. */
  places?: readonly string[] | undefined;
  mayPick: (seat: Seat) => boolean;
  pick: (seat: Seat) => void;
  /** Null while there is nothing to take back. */
  takeBack: (() => void) | null;
}
