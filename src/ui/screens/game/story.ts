import type { Seat, Shapes } from '../../../engine/core';
import type { Replay } from '../../../room/audit/types';

/** A colour of the game's theme. */
export type Ink = 'text' | 'dim' | 'accent' | 'good' | 'bad' | 'line' | 'raised' | 'surface' | 'night';

export interface Figure {
  name: string;
  picture: string;
  role: string;
  /** Named only where the role doesn't give it away. */
  side?: string | undefined;
  /** The colour of their side. */
  ink: Ink;
}

/** A sentence or two. Each name in it is `isolated`, which is how the filter knows whom it is about. */
export interface StoryLine {
  text: string;
  picture?: string | undefined;
  /** Set for a turning point, which must make sense without the lines around it. */
  turn?: Ink;
}

/** A role that the table made up, which a reader may never have seen. Its name and `motto` are a user's text. */
export interface OwnRole {
  name: string;
  picture: string;
  ink: Ink;
  /** Who held it. */
  seats: Seat[];
  motto: string;
  /** Its side, its goal and what it does. Users' text in these is `isolated`. */
  rules: string[];
}

export interface Passage {
  heading: string;
  lines: StoryLine[];
}

export interface Arrow {
  from: Seat;
  /** A seat, or a spot's id. */
  to: Seat | string;
  way: 'went' | 'afar' | 'thwarted';
  ink: Ink;
}

/** A place on the map that is nobody's seat. */
export interface Spot {
  id: string;
  label: string;
}

export interface Chapter {
  title: string;
  scene: string;
  passages: Passage[];
  arrows: Arrow[];
  /** What each way of drawing an arrow means in this phase. */
  legend: Partial<Record<Arrow['way'], string>>;
  /**
   * A force that acted without having a seat, such as a ghost. It is drawn beside the seat or spot that it affected.
   */
  meddler?: { at: Seat | string; picture: string } | undefined;
}

/** `held` is locked up. A `double` is dead, and another player passes for them. */
export type Standing = 'free' | 'held' | 'double' | 'gone';

export interface Moment {
  /** Marks the time axis, where a new day begins. */
  tick: string | null;
  /** One for each of the chart's `series`. */
  counts: number[];
  seats: { standing: Standing; level: number }[];
}

export interface Chart {
  title: string;
  series: { label: string; ink: Ink }[];
  /** The top of the series' scale. */
  most: number;
  /** A quantity that each seat has, drawn as the thickness of its ribbon. */
  level: { label: string; most: number };
  standings: Partial<Record<Standing, string>>;
  /** A caption that says how to read the chart. */
  key: string;
  /** The deal, then the end of each chapter. */
  moments: Moment[];
}

/** A game as far as it has been played, in the reader's language and in terms that name no game. */
export interface Story {
  /** The name that the organiser gave to these rules, if any. It is a user's text. */
  season?: string | undefined;
  scene: string;
  /** Null if the replay stops short of the end. */
  ending: { title: string; cause: string } | null;
  cast: Figure[];
  ownRoles?: { heading: string; roles: OwnRole[] };
  spots: Spot[];
  chapters: Chapter[];
  /** The chapter that did most to decide the game, counted from 1. Null if none has a claim to that yet. */
  climax: number | null;
  chart: Chart;
}

export type Teller<S extends Shapes = Shapes> = (replay: Replay<S>) => Story;
