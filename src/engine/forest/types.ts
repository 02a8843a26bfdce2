/** What the rules give out. The audit compares all but secrets exactly, so these shapes are part of a rules version. */
import type { BallotList, DayNews, Event, Offer, Seat } from '../core';
import type { Deck, Setup } from './deck';
import type { ActionName, Departure, Effect, Notice, Role, Team } from './names';
import type { State } from './state';

export interface Board {
  deck: Deck;
  /** `role` is null while it is secret. */
  animals: { gone: Departure | null; role: Role | null }[];
  quiet: number;
}

export interface View {
  role: Role;
  team: Team;
  /** For a wolf, all the wolves. */
  pack: Seat[];
  thefts: number;
}

export type News = { type: Departure; who: Seat; role: Role | null } | { type: 'calm' } | DayNews;

/** An action that was carried out. */
export interface Deed {
  type: ActionName;
  by: Seat;
  on: Seat;
  effect: Effect | null;
}

export interface Forest {
  setup: Setup;
  state: State;
  board: Board;
  view: View;
  offer: Offer & { do: ActionName; on: Seat[] };
  news: News;
  notice: Notice;
  secret: Deed | BallotList;
}

export type ForestEvent = Event<Forest>;
