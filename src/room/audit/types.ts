import type { Declaration, Event, Game, Move, Phase, Seat, Shapes } from '../../engine/core';

/** One closed phase, with nothing hidden. */
export interface Step<S extends Shapes = Shapes> {
  /** The state in which it was played. */
  before: S['state'];
  /** The declarations that counted, in the order in which they ranked. */
  queue: Declaration[];
  events: Event<S>[];
  after: S['state'];
}

/** A game as the rules play it from its revealed secret. */
export interface Replay<S extends Shapes = Shapes> {
  game: Game<S>;
  setup: S['setup'];
  /** By seat. Names that look alike are numbered. */
  names: string[];
  dealt: S['state'];
  steps: Step<S>[];
}

/** A piece of news or a notice, as the host sent it or should have. One that a host made up may have any shape. */
export type Item = { news: unknown } | { notice: unknown };

/** What the host did that the rules or the protocol don't allow. */
export interface Finding {
  kind:
    /** The secret is not the one that the host had committed to. */
    | 'wrong-reveal'
    /** The host signed two entries for one place in its chain. */
    | 'two-results'
    /** An entry of the chain is not by the host of the time. */
    | 'usurped'
    /** The deck can't be dealt, or the dice were seeded with a nonce that `seat` never committed to. */
    | 'dice'
    | 'deal'
    /** The public news, turn or board of a result. */
    | 'outcome'
    /** What `seat` was told in private. */
    | 'notice'
    /** Seat keys, shares, or a seat's handover. */
    | 'keys'
    /** The host counted a declaration that its player never signed. */
    | 'invented'
    /** A receipted declaration did not count. */
    | 'dropped'
    | 'reordered'
    /** A legal move was refused, an illegal one accepted, or a receipt misstates one. */
    | 'misjudged'
    /** The last result's honours or predictions. */
    | 'scores';
  seat?: Seat | undefined;
  move?: Move | undefined;
  /**
   * The first event that differs: what the host sent, and what the rules give. One is absent if an event was added or
   * left out.
   */
  told?: Item | undefined;
  due?: Item | undefined;
  /** The seat that `told` and `due` are addressed to, if they are notices. */
  hearer?: Seat;
}

export interface Fault extends Finding {
  /** The phase that was being played. Null for the deal, and for the game as a whole. */
  phase: Phase | null;
}

/** Something worth reporting about a game, though it proves nothing against the host. */
export type Remark =
  /** Each of these gave the host some choice, so the game is not plainly verified. */
  | { kind: 'missing-nonce' | 'unsigned-nonce'; seats: Seat[] }
  | { kind: 'redrawn'; times: number }
  | { kind: 'overruled' }
  /**
   * A move that has no receipt, or that ranked behind one signed later. It may simply have arrived late.
   * `changedOutcome` means that the phase would have ended differently had the move counted at its signed time. An
   * overtaken move is reported only in that case.
   */
  | { kind: 'unreceipted' | 'overtaken'; phase: Phase; seat: Seat; move: Move; changedOutcome?: true }
  | { kind: 'handover'; phase: Phase; seat: Seat; to: string }
  /** The host's device made these seats' moves. */
  | { kind: 'bots'; seats: Seat[] }
  | { kind: 'new-host'; times: number }
  /** A device with no seat hosted. Unless that was `throughout`, another device has held the secret too. */
  | { kind: 'dealer'; throughout: boolean }
  /** A game master was given the game's secret at the deal. */
  | { kind: 'master'; name: string }
  /** The host left the game before its end. */
  | { kind: 'unfinished' };

export interface Report {
  /** `qualified`: nothing differs, but a remark weakens the proof. `unsupported`: this release lacks those rules. */
  status: 'verified' | 'qualified' | 'failed' | 'unrevealed' | 'unsupported';
  /** The table's id. It is the same on every device, and in every file, that holds this game. */
  id: string;
  /** The start of the id, followed by a digest of any fault, doubt or delay that changed an outcome. */
  mark: string;
  game: string;
  names: string[];
  /** The first thing that differs. */
  fault: Fault | null;
  remarks: Remark[];
  checked: { results: number; declarations: number };
  /** It stops at the fault. Null if the true secret was not revealed. */
  replay: Replay | null;
}
