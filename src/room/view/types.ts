import type { Action, Ballot, Choice, Claim, Menu, Seat, Shapes, Turn } from '../../engine/core';
import type { Access } from '../device/access';
import type { Evidence } from '../device/evidence';
import type { Hold } from '../host/holds';
import type { Fork } from '../log/chain';
import type { Verdict } from '../wire/declaration';
import type { Format, Terms, Timer } from '../wire/entry';
import type { RoomNetwork } from '../wire/network';

/** How far an entry of this device's has got. Only the host's receipt makes it `accepted`. */
export type Progress = 'saved' | 'sent' | 'late' | Verdict;

/** One slot of a seat: what it last declared there, and what stands, which differs while that waits or if it failed. */
export interface Declared<T> {
  last: { value: T; progress: Progress } | null;
  stands: T | null;
  /** What to show as the seat's choice: the last one, unless that has failed. */
  chosen: T | null;
}

export interface VoiceView<S extends Shapes = Shapes> {
  seat: Seat;
  menu: Menu<S['offer']>;
  ballot: Declared<Ballot>;
  action: Declared<Action>;
  ready: Declared<boolean>;
}

export interface Line {
  id: string;
  /** A seat in play; between games, a place in `RoomView.members`, and past their end in `RoomView.left`. */
  by: number;
  text: string;
  /** It stands in place of the text. */
  claim?: Claim;
  mine: boolean;
  /** It has not left this device yet. */
  waiting: boolean;
}

export interface PhaseView<S extends Shapes = Shapes> {
  index: number;
  turn: Turn;
  board: S['board'];
  /** What everyone was told as this phase opened, that is, how the one before it went. */
  news: S['news'][];
  /** Null for a watcher. */
  view: S['view'] | null;
  /** What this player was told as this phase opened. */
  notices: S['notice'][];
  /** The seats that this player speaks for, their own first. */
  voices: VoiceView<S>[];
  inFaction: boolean;
  /** The actions of the rest of this player's faction. */
  picks: { seat: Seat; action: Action }[];
  /** The ballots that stand, in the order in which they were cast. */
  ballots: { seat: Seat; vote: Choice }[];
  ready: Seat[];
  chat: Line[];
  notes: Line[];
  timer: Timer;
}

export interface PlayView<S extends Shapes = Shapes> {
  /** The id of the table: it names this game among all others. */
  id: string;
  names: string[];
  /** Null for a watcher. */
  seat: Seat | null;
  online: Seat[];
  /** The seats that bots hold now. */
  bots: Seat[];
  /** The seats that nobody holds now, each with whoever held it last. `cause` is null once they are back. */
  vacancies: { seat: Seat; key: string; name: string; cause: 'left' | 'removed' | null }[];
  /** What was said before the deal. */
  lobbyChat: Line[];
  /** The game is over, and its host did not note where the lobby's chat ended. All of that is in `RoomView.chat`. */
  isChatMixed: boolean;
  phases: PhaseView<S>[];
  /** The last of `phases`. */
  now: PhaseView<S>;
  /** Seats that changed hands, oldest first. */
  handovers: { id: string; phase: number; seat: Seat; to: string; isToBot: boolean }[];
  /** The seat that was this member's until it was handed on. */
  formerSeat: Seat | null;
  /** This player's chat that missed its phase and waits to be sent again. */
  unheard: Pick<Line, 'text' | 'claim'>[];
  /** What this device holds to check the game by. It is gathered only when asked for. After the end, each new entry makes this another function. */
  evidence: () => Evidence;
}

export interface MemberView {
  key: string;
  name: string;
  /** As they typed it, with no number to tell it from another. */
  givenName: string;
  isMe: boolean;
  isHost: boolean;
  plays: boolean;
  /** Whether the member has a seat in this game, or would get one if it started now. */
  seated: boolean;
  /** The seat that the member holds in this game, once there is a table. */
  seat: Seat | null;
  /** Set for one who lives on the host's device. */
  lodger: 'bot' | 'person' | null;
  online: boolean;
}

export interface HostingView {
  /** How many times the host has changed. */
  term: number;
  /** This browser has the host's keys, but another one hosts. */
  isElsewhere: boolean;
  /** For a link: the last change of host to another member, by which a newcomer tells the true branch from a forged one. */
  pin: string | null;
  /** Why this device, as the host, closes no phase for now. */
  hold: Hold | null;
  /** How many players follow this device's host and how many another, while too few have voted to settle it. */
  split: { here: number; there: number } | null;
  /** The room has put away games that this device didn't see end, and only a tap takes it on to the present one. */
  hasGoneOn: boolean;
  /** The members who offer to host. `isBacked`: by this player. */
  candidates: { key: string; support: number; isBacked: boolean }[];
  /** How many players it takes to appoint a host. Null while there are no shares. */
  needed: number | null;
  /** Whether that many players are there to vote, without the host. */
  canElect: boolean;
  mayEndorse: boolean;
}

export type Stage =
  /** Nothing from the host has come yet. */
  | { kind: 'searching' }
  /** The room runs a game, rules or a format that this release doesn't have. */
  | { kind: 'unsupported' }
  | { kind: 'lobby'; terms: Terms; players: number; problem: string | null }
  /** The deal waits for these members' shares of the dice. */
  | { kind: 'dealing'; terms: Terms; awaited: string[] }
  | { kind: 'play'; terms: Terms; play: PlayView };

/** All that a device shows of a room. */
export interface Ending {
  terms: Terms;
  play: PlayView;
}

export interface RoomView {
  format: Format;
  isHost: boolean;
  /**
   * `knocking`: this device has asked to join, and the host has not answered. `outdated`: its link was replaced.
   * `leaving`: it has left, but that hasn't reached anyone yet.
   */
  standing: 'stranger' | 'knocking' | 'member' | 'full' | 'removed' | 'outdated' | 'leaving' | 'left';
  /** This device has asked for a place, and not been given one yet. */
  hasAskedToJoin: boolean;
  /** The host has sent something that only a newer app can show. */
  needsUpdate: boolean;
  hostOnline: boolean;
  /** What to add to this device's clock to get the host's, which deadlines go by. */
  skew: number;
  fork: Fork;
  hosting: HostingView;
  /** The host's latest setting. Until there is one, the link's holds. */
  network: RoomNetwork | null;
  access: Access;
  round: number;
  members: MemberView[];
  /** Those who have left lately. */
  left: { key: string; name: string }[];
  /** For the host of a full room: who is waiting at its door. */
  waiting: { key: string; name: string }[];
  /** Set from when a game is stopped before its end until another has been finished. */
  abandoned: (Pick<PlayView, 'id' | 'evidence'> & { round: number; wasSeated: boolean }) | null;
  /** How many deals the host has called off since the last game that had a winner. */
  calledOff: number;
  /** Talk since the last game, or in the lobby of the next. */
  chat: Line[];
  stage: Stage;
  /** The last game before this one that was played to its end. It is worked out only when asked for. */
  lastGame: (() => Ending | null) | null;
}
