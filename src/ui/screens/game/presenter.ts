/** What a game gives the table screen: public facts, put into words and pictures, in terms that name no game. */
import type { Shapes } from '../../../engine/core';
import type { PhaseView } from '../../../room/view/types';
import type { TableInfo } from './table-info';

/** So many out of so many, drawn as a row of marks. */
export interface Meter {
  value: number;
  max: number;
}

export interface SeatDisplay {
  /** `held`: in the game, but barred from it for now. `spotlit`: the phase is about this seat. */
  state: 'in' | 'held' | 'spotlit' | 'out' | 'won';
  /** Its role, once that is public. */
  role?: { name: string; picture: string } | undefined;
  /** A few words on its state, such as "exiled". */
  caption?: string | undefined;
  meter?: (Meter & { label: string }) | undefined;
  /** What its ballot names. Null while it may vote in the open and has not. */
  vote?: string | null | undefined;
  /** What the vote has put behind it so far. `isByDefault`: only its own silence has. */
  tally?: { count: number; label: string; leads: boolean; isByDefault?: boolean } | undefined;
}

/** One figure of the public board. */
export interface Gauge {
  label: string;
  text: string;
  picture?: string;
  meter?: Meter;
  isAlarming?: boolean;
}

export interface NewsItem {
  text: string;
  picture?: string | undefined;
  /** `grave`: someone has left the game. */
  tone?: 'grave' | 'minor' | undefined;
}

export interface PhaseDisplay {
  /** What the table is deciding, or for a finished game, who won. */
  headline: string;
  /** How that stands, or how it came about. */
  detail: string;
  news: NewsItem[];
  gauges: Gauge[];
  /** By seat. */
  seats: SeatDisplay[];
}

export interface SetupDisplay {
  /** The season's name, if it has one. */
  name: string | null;
  deck: { name: string; picture: string; count: number }[];
  /** The house rules that are on, in a few words each. */
  rules: string[];
}

/** All that a presenter is told of a phase. No seat's own view is in it, so no secret can reach the screen. */
export type OpenPhase<S extends Shapes = Shapes> = Pick<PhaseView<S>, 'turn' | 'board' | 'news' | 'ballots'>;

export interface Presenter<S extends Shapes = Shapes> {
  setup(setup: S['setup'], players: number): SetupDisplay;
  phase(table: TableInfo<S>, phase: OpenPhase<S>): PhaseDisplay;
  /** The last phase of a finished game, whose board shows every role. */
  ending(table: TableInfo<S>, phase: OpenPhase<S>): Pick<PhaseDisplay, 'headline' | 'detail' | 'seats'>;
}
