import type { Action, Ballot, Choice, Claim, Menu, Seat, Shapes, Turn } from '../../engine/core';
import type { Access } from '../device/access';
import type { RoomProblem } from '../device/device';
import type { Evidence } from '../device/evidence';
import type { Hold } from '../host/holds';
import type { Fork } from '../log/chain';
import type { Standing } from '../scores/standings';
import type { Command } from '../wire/command';
import type { Verdict } from '../wire/declaration';
import type { DealerKind, Format, Terms, Timer } from '../wire/entry';
import type { PostTime } from '../wire/fields';
import type { RoomNetwork } from '../wire/network';
import type { Highlights, Prediction, Totals } from '../wire/scores';
import type { MasterView, Overview } from './master-types';

/** How far one of this device's declarations has got. Only the host's receipt makes it `accepted`. */
export type Progress = 'saved' | 'sent' | 'late' | Verdict;

/**
 * A seat's ballot, action or "ready": what it last declared, and what counts. They differ while the last one waits, or
 * if it failed.
 */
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
  /**
   * The author: during a game a seat, or `MASTER` (in `wire/post.ts`). Between games, an index into `RoomView.members`
   * followed by `RoomView.left`. In a phase's chat, a line by the master is an announcement.
   */
  by: number;
  /** It may have line breaks and markup. */
  text: string;
  /** The id of the line that it answers. That line may not have arrived, or may not have counted. */
  reply?: string;
  /** The id that it had when it first came too late. Replies from that time name it so. */
  again?: string;
  /** The entries that carry a private post, if there are several. */
  parts?: string[];
  /** The start of the minute or the hour in which it was written. Absent where secrecy allows only the phase's time. */
  time?: PostTime;
  /** A structured statement, shown in place of the text. */
  claim?: Claim;
  mine: boolean;
  /** It has not left this device yet. */
  waiting: boolean;
}

/** A line between the game master and the player of seat `with`. A warning for missed moves has no text. */
export type ThreadLine = Line & { with: Seat; isWarning?: true };

/** How a member presents their character. The app has a set of portraits, and a newer one may have more. */
export interface Character {
  portrait: string | null;
  about: string;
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
  /** The ballots that count, in the order in which they were cast. */
  ballots: { seat: Seat; vote: Choice }[];
  ready: Seat[];
  /** Open talk, with the game master's announcements in their places. */
  chat: Line[];
  /** This player's own and their faction's. The game master reads every faction's. */
  notes: Line[];
  /** Whether this player has the channel of the dead. While their clone stands, that is a secret. */
  isDead: boolean;
  /** Whether the dead may write in this phase. It is the same for everyone. */
  deadMayTalk: boolean;
  /** The talk of the dead. It is empty for all but them and the game master. */
  dead: Line[];
  /** This player's thread with the game master; or for the game master, every thread. */
  threads: ThreadLine[];
  /** When it opened, by the host's clock. An older app doesn't say. */
  opened: number | null;
  timer: Timer;
}

/** The room's scores. All but `isMe` and `isDisputed` is the same on every device. */
export interface ScoresView extends Omit<Totals, 'people'> {
  /** The best first. Empty until a game has been played to its end. */
  standings: Standing[];
  /** The totals that the host carried over are not those of the games that this device saw. */
  isDisputed: boolean;
}

/** This player's latest prediction. `late`: it missed its phase, and is sent again if the game goes on. */
export interface OwnPrediction {
  value: Prediction;
  progress: 'saved' | 'sent' | 'late';
}

export interface PlayView<S extends Shapes = Shapes> {
  /** The id of the table entry, which identifies this game. */
  id: string;
  names: string[];
  setup: S['setup'];
  /** By seat, as they were at the deal. */
  characters: Character[];
  /** Fixed at the deal, whoever has the controls later. */
  master: MasterView | null;
  /** Set for the game master alone. */
  overview: Overview<S> | null;
  /** Null for a watcher, and for the game master. */
  seat: Seat | null;
  online: Seat[];
  /** The seats that bots hold now. */
  bots: Seat[];
  /** The seats that nobody holds now, each with whoever held it last. `cause` is null once they are back. */
  vacancies: { seat: Seat; key: string; name: string; cause: 'left' | 'removed' | null }[];
  /** What was said before the deal. */
  lobbyChat: Line[];
  /** What was said between the end and the next lobby. */
  afterChat: Line[];
  /** The authors of those two, indexed by a line's `by`. For an archived game they are not today's members. */
  roomNames: string[];
  /**
   * The game is over, and its host (an older app) didn't record where the lobby's chat ended, so all of it is in
   * `RoomView.chat`.
   */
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
  prediction: OwnPrediction | null;
  /** Once the game is over, its honours and who guessed what. */
  highlights: Highlights | null;
  /** Once the game is over, the `person` in the standings for whom each seat counts. */
  credited: (string | undefined)[];
  /**
   * Gathers the entries for the audit. Once the game has ended, this is a new function whenever a new entry arrives.
   */
  evidence: () => Evidence;
}

export interface MemberView {
  key: string;
  name: string;
  /** The name as they typed it, without the number that tells it from a similar one. */
  givenName: string;
  character: Character;
  isMe: boolean;
  isHost: boolean;
  /** Whether the member has the room's controls: the dealer's organiser, or with no dealer the host. */
  isOrganiser: boolean;
  /** Set for a dealer, whether it hosts or only offers to. */
  dealer: DealerKind | null;
  plays: boolean;
  /** Whether the member has a seat in this game, or would get one if it started now. */
  seated: boolean;
  /** The seat that the member holds in this game, once there is a table. */
  seat: Seat | null;
  /** Set for a local player: one who plays on the host's device. */
  lodger: 'bot' | 'person' | null;
  online: boolean;
}

export interface HostingView {
  /** How many times the host has changed. */
  term: number;
  /** This browser has the host's keys, but another one hosts. */
  isElsewhere: boolean;
  /**
   * The last change of host to another member. Links carry it, so that a newcomer can tell the true branch from a
   * forged one.
   */
  pin: string | null;
  /** Why this device, as the host, may not close a phase for now. */
  hold: Hold | null;
  /** How many players follow this device's host and how many another, while too few have voted to settle it. */
  split: { here: number; there: number } | null;
  /**
   * The room has archived games that this device didn't see end, and it skips to the present one only if the user
   * agrees.
   */
  hasGoneOn: boolean;
  /** The members who offer to host. `isBacked`: this player has endorsed them. */
  candidates: { key: string; support: number; isBacked: boolean }[];
  /** How many players it takes to appoint a host. Null while there are no shares. */
  needed: number | null;
  /** Whether enough guests are still seated to elect a host. */
  canElect: boolean;
  mayEndorse: boolean;
}

export interface DealerView {
  key: string;
  name: string;
  kind: DealerKind;
}

/** The organiser's commands to the dealer. It is empty on any other device. */
export interface CommandsView {
  /** Not yet answered, oldest first. `isSent`: it has left this device. */
  pending: { id: string; command: Command; isSent: boolean }[];
  /** The last one that the dealer refused or passed over in this round. Later ones may have been carried out before it was seen. */
  refused: { id: string; command: Command; problem: RoomProblem } | null;
}

export type Stage =
  /** Nothing from the host has come yet. */
  | { kind: 'searching' }
  /** The room runs a game, rules or a format that this release doesn't have. */
  | { kind: 'unsupported' }
  | { kind: 'lobby'; terms: Terms; players: number; problem: string | null }
  /** The deal is waiting for these members' nonces. */
  | { kind: 'dealing'; terms: Terms; awaited: string[] }
  | { kind: 'play'; terms: Terms; play: PlayView };

/** A finished game, as this member saw it. */
export interface Ending {
  terms: Terms;
  play: PlayView;
}

/** All that a device shows of a room. */
export interface RoomView {
  format: Format;
  /** Whether this device runs the engine. */
  isHost: boolean;
  /** Whether this device has the room's controls: a phone that hosts, or a dealer's organiser. */
  isOrganiser: boolean;
  /** Who will be the game master of the next game to be dealt. */
  master: MasterView | null;
  /** The dealer that hosts now. */
  dealer: DealerView | null;
  dealerOffers: (DealerView & { online: boolean })[];
  /** Where this device stands as a dealer. `asking`: the host has not seen its offer yet. */
  dealing: 'asking' | 'offered' | 'hosting' | 'declined' | null;
  commands: CommandsView;
  /** Whether a device other than a dealer has held the secret of the game at the table. */
  hostDealt: boolean;
  /** The digests of the push endpoints that the dealer has found dead. */
  droppedEndpoints: string[];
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
  /** On a Classic game's host: the device's clock has stepped, and the site can't be asked whether it is right. */
  isClockInDoubt: boolean;
  fork: Fork;
  hosting: HostingView;
  /** The host's latest network settings. While null, those in the link apply. */
  network: RoomNetwork | null;
  /** The pinned link to a voice call. It is always an http(s) address. */
  call: string | null;
  access: Access;
  round: number;
  members: MemberView[];
  /** Those who have left lately. */
  left: { key: string; name: string }[];
  /** For the organiser of a full room: the people who are waiting to join. */
  waiting: { key: string; name: string }[];
  /** Set from when a game is stopped before its end until another has been finished. */
  abandoned: (Pick<PlayView, 'id' | 'evidence'> & { round: number; wasSeated: boolean }) | null;
  /** How many deals the host has called off since the last game that had a winner. */
  calledOff: number;
  /** Talk since the last game, or in the lobby of the next. */
  chat: Line[];
  scores: ScoresView;
  stage: Stage;
  /** The last game before this one that was played to its end. It is worked out only when asked for. */
  lastGame: (() => Ending | null) | null;
}
