import type { Component } from 'svelte';
import type { ClaimWords, Shapes } from '../../../engine/core';
import type { PhaseView, PlayView } from '../../../room/view/types';
import type { Terms } from '../../../room/wire/entry';
import type { LazyModule } from '../../app/lazy.svelte';
import type { ReasonParts } from '../../locales/en/room/reasons';
import type { AuditFormatters } from './audit-formatters';
import type { Briefer } from './brief';
import type { Forecast } from './forecast';
import type { Overseer } from './overseer';
import type { Presenter } from './presenter';
import type { ScoreWords } from './score-words';
import type { Teller } from './story';
import type { TableInfo } from './table-info';
import type { Tutor } from './tutor';

export interface SetupProps<S extends Shapes> {
  setup: S['setup'];
  /** How many would be seated if the game started now. */
  players: number;
  /** Given to the host only. */
  onchange?: ((change: (setup: S['setup']) => S['setup']) => unknown) | undefined;
}

export interface RulesProps<S extends Shapes> {
  terms: Terms & { setup: S['setup'] };
  /** How many are seated, or in the lobby would be. */
  players: number;
}

export interface PlayProps<S extends Shapes = Shapes> {
  play: PlayView<S>;
  terms: Terms & { setup: S['setup'] };
}

/** The public side of a phase. Whatever is made of it can be shown or spoken to anyone. */
export type PublicPhase<S extends Shapes = Shapes> = Pick<PhaseView<S>, 'turn' | 'board' | 'news'>;

/** How a phase's opening should feel. `loss`: someone has just left the game. */
export type Mood = 'dusk' | 'dawn' | 'loss' | 'end';

/** One of the three cards that give a newcomer the game. */
export interface IntroCard {
  picture: string;
  title: string;
  /** Two or three short sentences. */
  text: string;
}

/** All that the room's screens need from one game. */
export interface GameScreens<S extends Shapes = Shapes> {
  /** The deck and the house rules, in the lobby. */
  Setup: Component<SetupProps<S>>;
  Rules: Component<RulesProps<S>>;
  /** The page that a link to one of its setups opens, if it has such links. */
  setupPage?: LazyModule<{ default: Component<{ link: string }> }>;
  Play: Component<PlayProps<S>>;
  /** One phase. Given a watcher's view, it is the public board. */
  Table: Component<PlayProps<S>>;
  /** Who won a finished game, and who was who. */
  End: Component<PlayProps<S>>;
  /** What turns a replay into its story. */
  story: LazyModule<{ tell: Teller<S> }>;
  /** Its words for scores, honours and predictions. */
  scores: LazyModule<{ words: ScoreWords }>;
  /** What sums up its terms for an export. */
  brief: LazyModule<{ briefOf: Briefer<S> }>;
  /** What puts the hidden state into words for a game master. */
  master: LazyModule<{ overseer: Overseer<S> }>;
  /** The game in three cards, as this table will play it. */
  intro: (setup: S['setup'], players: number) => [IntroCard, IntroCard, IntroCard];
  /** What the table screen shows of it. */
  presenter: LazyModule<{ presenter: Presenter<S> }>;
  /** A newcomer's tips. */
  tips: LazyModule<{ tipsFor: Tutor<S> }>;
  /** How many make a good table, when bots fill it up. A setup that can't be dealt to so many gets the nearest size. */
  usualPlayers: number;
  forecast: Forecast<S>;
  auditFormatters: AuditFormatters<S>;
  /** A seat's role card, from that seat's view. */
  cardOf(view: S['view'], setup: S['setup']): { picture: string; role: string; side: string };
  phaseName(kind: string): string;
  titleOf(phase: PublicPhase<S>): string;
  sceneOf(phase: PublicPhase<S>): string;
  moodOf(phase: PublicPhase<S>): Mood;
  /** What everyone was told as a phase opened. */
  headlines(table: TableInfo<S>, phase: PublicPhase<S>): string[];
  /** What can be claimed by a tap at this table. A claim of anything else is shown as an ellipsis. */
  claimable(setup: S['setup'], players: number): ClaimWords;
  /** Words for claims: a whole sentence for a role or a side, and an action's name. */
  claims: {
    role(role: string, setup: S['setup']): string;
    side(name: string, side: string): string;
    action(action: string): string;
    /** Whole lines that give an opinion with one of the game's own reasons. They all say the same. */
    reason(kind: string, parts: ReasonParts): string[];
  };
  /** The message for a problem that the rules' `setupProblem` returned. */
  setupProblem(problem: string): string;
}

/** Erases a game's own types. That is safe because a room gives these screens only data from the same game. */
export const screensOf = <S extends Shapes>(screens: GameScreens<S>) => screens as unknown as GameScreens;

/** What a screen reader, or the narrator, says as the present phase opens. */
export const announcementOf = (screens: GameScreens, { names, setup, now: { turn, board, news } }: PlayView) =>
  [`${screens.titleOf({ turn, board, news })}.`, ...screens.headlines({ names, setup }, { turn, board, news })].join(
    ' ',
  );
