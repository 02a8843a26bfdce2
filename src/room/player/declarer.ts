import { randomBytes } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { seededDice } from '../../crypto/dice';
import type { Game, Seat, Turn } from '../../engine/core';
import { findGame, RoomError, send, type Device } from '../device/device';
import { isDue } from '../device/due';
import { readySeats, type PhaseRecord, type RoundRecord } from '../record/record';
import { isOnePhone, isPerson } from '../record/seating';
import { isOpenBallot, sealDeclaration, slotFor, type Says } from '../wire/declaration';
import { LIMITS } from '../wire/limits';
import { spanOf } from '../wire/pace';
import { CloneTiming } from './clone-timing';
import { DecoySchedule, FOR_ACTIONS, FOR_ACTIONS_AND_BALLOTS } from './decoy-schedule';
import type { PhaseTimings } from './phase-timings';
import type { Hand, Reader, Voice } from './reader';

/** Decoys may use only this share of a limit, so that they never crowd out real messages. */
export const SHARE_FOR_DECOYS = 0.5;
/** People tap Ready a few seconds after their action. So every "ready" is sent this long after an action or a decoy. */
const BEFORE_READY_MS = [2000, 6000] as const;
/** Declarations closer together than this look like one tap. */
const AT_ONCE_MS = 1000;
/** Every bot has had its first thought this long after a phase opens. */
const OPENING_MS = 15_000;

/**
 * Whether a declaration gets a blank receipt. Actions, secret ballots and decoys all do, so other players can't tell
 * them apart.
 */
const isBlank = (says: Says, turn: Turn) => 'decoy' in says || ('move' in says && !isOpenBallot(says.move, turn));

/** Sends one seat's declarations in one phase, and the decoys that hide them. */
export class Declarer {
  /** When this seat's "ready" will be sent, if it has been delayed. */
  private readyAt: number | null = null;
  private readonly asClone: CloneTiming | null;
  private readonly game: Game | undefined;
  private readonly decoys: DecoySchedule;
  private readonly span: { opened: number; length: number };

  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
    private readonly round: RoundRecord,
    private readonly phase: PhaseRecord,
    private readonly seat: Seat,
    private readonly timings: PhaseTimings,
    earlierTimings: PhaseTimings | undefined,
  ) {
    this.game = findGame(device.games, round.lobby);
    const now = () => device.now();
    const seed = derive(device.seed, 'decoys', phase.result.id, seat);
    const { turn } = phase.result;
    const sent = this.declared.filter(({ statement }) => isBlank(statement.says, turn)).length;
    const votedAt = this.declared.find(({ statement }) => slotFor(statement.says) === 'ballot')?.statement.at;
    const hand = reader.hand(phase);
    const hasBallot = hand?.voices.some((voice) => voice.seat === seat && voice.menu.ballot.length > 0);
    this.span = spanOf(round.lobby.pace, phase.result);
    this.decoys = new DecoySchedule(
      seed,
      hasBallot && !turn.secretBallot ? FOR_ACTIONS_AND_BALLOTS : FOR_ACTIONS,
      this.span,
      { sent, votedAt },
      now,
    );
    this.asClone = seat === hand?.seat ? null : new CloneTiming(seat, timings, earlierTimings);
  }

  /** Non-null while the seat is a clone that has to look like a person. */
  get cloneTiming(): CloneTiming | null {
    const { device, round } = this;
    return isPerson(round.holders[this.seat]) && !isOnePhone(device, round) ? this.asClone : null;
  }

  get isGettingReady(): boolean {
    return this.readyAt !== null;
  }

  /** Does the next duty that is due, and returns whether there was one. */
  async step(hand: Hand, voice: Voice): Promise<boolean> {
    if (this.readyAt !== null && isDue(this.readyAt, this.device.now(), BEFORE_READY_MS[1])) {
      return this.setReady(hand, voice, true);
    }
    if (this.isCloneDue(hand, voice)) return this.getReady(hand, voice);
    return this.needsDecoys && this.decoys.isDue() && this.sendDecoy(hand, voice);
  }

  async declare(hand: Hand, voice: Voice, says: Says): Promise<true> {
    const { ledger, signer } = this.device;
    const { declared, phase } = this;
    if (declared.length >= LIMITS.declarations) throw new RoomError('too-many');
    const at = Math.max(this.device.now(), (declared.at(-1)?.statement.at ?? 0) + 1);
    const { round, phase: index, turn } = phase.result;
    const ciphertexts = await sealDeclaration(voice.keys(), signer, hand.faction, at, says, ledger.format);
    await send(
      this.device,
      { kind: 'declaration', round, phase: index, term: ledger.record.term, ...ciphertexts },
      voice.signer(),
    );
    if (isBlank(says, turn)) this.decoys.spend();
    if (slotFor(says) === 'ballot') this.decoys.noteBallot();
    return true;
  }

  /**
   * Sends a decoy in place of a bot's action. After a reload a bot that has acted doesn't act again, so late in a phase
   * this is sent only if the seat has sent no action or decoy yet.
   */
  async sendOpeningDecoy(hand: Hand, voice: Voice): Promise<boolean> {
    const { turn } = this.phase.result;
    const sent = this.declared.map(({ statement }) => statement.says).filter((says) => isBlank(says, turn));
    // A secret ballot has already taken the decoy's place.
    if (sent.some((says) => slotFor(says) === 'ballot')) return false;
    const isOpening = Math.abs(this.device.now() - this.span.opened) < OPENING_MS;
    return (isOpening || sent.length === 0) && this.sendDecoy(hand, voice);
  }

  /** Sends a decoy now, if this seat needs decoys and has room for one, and returns whether it did. */
  private async sendDecoy(hand: Hand, voice: Voice): Promise<boolean> {
    const hasRoom = () => this.declared.length < LIMITS.declarations * SHARE_FOR_DECOYS;
    return this.needsDecoys && hasRoom() && this.declare(hand, voice, { decoy: true });
  }

  /** Marks the seat as ready. Where it is a secret who moves, that is sent a few seconds after a move or a decoy. */
  async getReady(hand: Hand, voice: Voice): Promise<true> {
    if (this.readyLead === 0) return this.setReady(hand, voice, true);
    if (this.readyAt !== null) return true;
    const [min, max] = BEFORE_READY_MS;
    const isSecretMove = (says: Says) => 'move' in says && isBlank(says, this.phase.result.turn);
    const acted = this.declared.findLast(({ statement }) => isSecretMove(statement.says))?.statement.at ?? 0;
    const hasJustActed = Math.abs(this.device.now() - acted) < max;
    if (!hasJustActed) await this.sendDecoy(hand, voice);
    this.readyAt = (hasJustActed ? acted : this.device.now()) + min + seededDice(randomBytes(32)).roll(max - min);
    return true;
  }

  async setReady(hand: Hand, voice: Voice, ready: boolean): Promise<true> {
    const lastOf = (isWanted: (says: Says) => boolean) =>
      this.declared.findLast(({ statement }) => isWanted(statement.says));
    // A real action may be sent together with "ready", so a decoy goes with it whenever no action has.
    const lastBlankAt = lastOf((says) => isBlank(says, this.phase.result.turn))?.statement.at ?? 0;
    if (ready && Math.abs(this.device.now() - lastBlankAt) >= AT_ONCE_MS) await this.sendDecoy(hand, voice);
    const after = (['ballot', 'action'] as const).flatMap((slot) => lastOf((says) => slotFor(says) === slot)?.id ?? []);
    await this.declare(hand, voice, { ready, after });
    this.readyAt = null;
    return true;
  }

  private get declared() {
    return this.reader.declared(this.phase, this.seat);
  }

  private get needsDecoys(): boolean {
    const { turn } = this.phase.result;
    const hasSecretMoves = turn.secretBallot ?? this.game?.phases[turn.phase.kind]?.actions === true;
    return !this.device.isAlone && hasSecretMoves && turn.awaited.includes(this.seat);
  }

  /** The mean delay of this seat's "ready", in ms. */
  private get readyLead(): number {
    const hidesWhoMoves = this.phase.result.turn.secretBallot ?? this.game?.hidesWhoActs;
    const isPutOff = hidesWhoMoves && this.needsDecoys && this.timings.people.some((seat) => seat !== this.seat);
    return isPutOff ? (BEFORE_READY_MS[0] + BEFORE_READY_MS[1]) / 2 : 0;
  }

  /**
   * Whether a clone should now get ready. It does so once, by itself, so that no phase waits for a cloner who forgot
   * it.
   */
  private isCloneDue(hand: Hand, { menu }: Voice): boolean {
    const { cloneTiming, round, phase, seat } = this;
    if (!cloneTiming || round.lobby.pace.kind !== 'live' || this.readyAt !== null) return false;
    const { awaited } = phase.result.turn;
    const isClonerBusy = awaited.includes(hand.seat) && !readySeats(phase).includes(hand.seat);
    const isByBot = !isPerson(round.holders[hand.seat]);
    return (
      awaited.includes(seat) &&
      cloneTiming.isReadyDue(
        menu.ballot.length > 0 && (isByBot ? !cloneTiming.isPastBallot : isClonerBusy),
        this.readyLead,
      ) &&
      !this.declared.some(({ statement }) => 'ready' in statement.says)
    );
  }
}
