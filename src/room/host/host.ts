import * as v from 'valibot';
import { toBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Seat } from '../../engine/core';
import { isHost, RoomError, type Device } from '../device/device';
import { secretOf } from '../device/game-secret';
import { NEWER_FORMAT } from '../record/branch-votes';
import { finalResult, isFreshStart, openPhase, type PhaseRecord, type RoundRecord } from '../record/record';
import { standingOffers } from '../record/succession';
import type { Terms, Timer } from '../wire/entry';
import { NetworkSchema, type RoomNetwork } from '../wire/network';
import type { Pace } from '../wire/pace';
import { same } from '../wire/same';
import { extended, withPause } from '../wire/schedule';
import { callLinkIn } from './call';
import { draftCheckpoint, earlierTerms } from './checkpoint';
import type { HostContext } from './context';
import { draftLobby, nextStepToDeal } from './dealing';
import { appoint, offeringDealer, resign } from './handing-on';
import { holdOn, isUnseen, mayReveal, type Hold } from './holds';
import { areAllReady, close, giveLastReceipts, giveReceipts, retime } from './phases';
import { adoptLocalPlayers, rosterAfterJoins, rosterOf, without } from './roster';
import {
  addLocalPlayers,
  appendRoster,
  handSeat,
  handSeatToBot,
  remove,
  renameLocalPlayer,
  reseatOrphaned,
  vacate,
} from './seats';
import { addTimeForTurns, isTurnOwed } from './sharers';
import { checkTerms, termsFor } from './terms';
import type { Timekeeper } from './timekeeper';

/**
 * The host's duties and commands. Each reads the ledger and appends to the host's chain; the session runs them one at
 * a time. An entry is stored before anyone sees it, so a host that crashes never publishes a second version of it.
 */
export class Host {
  private readonly device: Device;
  /** The term for which `startHosting` last ran. */
  private keptTerm = 0;

  constructor(
    private readonly context: HostContext,
    /** Whether moves made while the host was away have had time to reach it. */
    private readonly hasCollected: (pace: Pace) => boolean,
    /** How far the previous host's clock was ahead of this device's. */
    private readonly formerSkew: () => number,
    /** Lets the bots move before a phase is cut short. */
    private readonly finishBots: () => Promise<void> = () => Promise.resolve(),
    /** Absent in an untimed room. */
    private readonly timekeeper?: Timekeeper,
    /** Whether an entry is known to have reached a relay or another device. */
    private readonly isOut: (id: string) => boolean = () => true,
    /** Answers the next of an organiser's commands, and returns whether there was one. */
    private readonly takeCommand: () => Promise<boolean> = () => Promise.resolve(false),
    /** Whether one of the people who share this phone has finished a turn with it in the open phase. */
    private readonly hasHadPhone: (key: string) => boolean = () => true,
  ) {
    this.device = context.device;
  }

  /** Does the next duty that is due, and returns whether there was one. */
  async step(): Promise<boolean> {
    const { record } = this.device.ledger;
    const round = this.round;
    if (!round) return false;
    if (record.term !== this.keptTerm) return this.startHosting(round);
    const hold = this.hold();
    if (hold !== 'unseen' && (await this.keepTime())) return true;
    const roster = adoptLocalPlayers(this.device, rosterAfterJoins(this.device));
    if (!same(roster, rosterOf(record))) return appendRoster(this.context, roster);
    const abandoned = record.rounds.slice(record.checkpoints.at(-1)?.round, -1).find((one) => this.owesReveal(one));
    if (abandoned) return this.reveal(abandoned);
    if (hold === 'unseen') return false;
    // A lobby that the previous host opened commits to a secret that only that host knows, so it is opened again.
    if (!round.table && round.lobby.commitment !== commitment(secretOf(this.device, round))) {
      return this.openLobby(round.lobby.round, round.lobby, false);
    }
    // Before the deal, so that a command to call it off still can.
    if (round.phases.length === 0) return (await this.takeCommand()) || this.prepareDeal(round, false);
    const phase = openPhase(round);
    if (!phase && finalResult(round)) return (await this.reveal(round)) || this.takeCommand();
    // The game was revealed with no winner, so the host must have stopped halfway through abandoning it.
    if (!phase) return this.again(round.lobby.round, false).then(() => true);
    if ((await vacate(this.context, round, phase)) || (await addTimeForTurns(this.context, round, phase))) return true;
    if ((await giveReceipts(this.context, phase)) || (await reseatOrphaned(this.context, round))) return true;
    // Before the timer, so that a pause or added time that waited in the mailbox still counts.
    if (await this.takeCommand()) return true;
    if (hold) return false;
    const isDone = areAllReady(this.context, round, phase) && !isTurnOwed(this.context, round, phase, this.hasHadPhone);
    if (isDone) return close(this.context, phase);
    if (!this.hasRunOut(round, phase)) return false;
    await this.checkClock();
    return this.hasRunOut(round, phase) && this.cutShort(phase);
  }

  /** Why this device, if it is the host, may not close a phase for now. */
  hold(): Hold | null {
    return isHost(this.device) ? holdOn(this.context, this.isOut) : null;
  }

  /**
   * Sets the next game's terms. `change` gets the current terms, so that quick taps build on each other, and the room's
   * earlier terms, the latest first. `first` is used if the room has no lobby yet.
   */
  async configure(change: (terms: Terms, earlier: Terms[]) => Terms, first?: Terms): Promise<void> {
    const current = this.round?.lobby ?? first;
    if (!current || this.round?.table) return;
    const terms = change(current, earlierTerms(this.device.ledger));
    checkTerms(this.device, terms);
    await this.openLobby(this.round?.lobby.round ?? 0, terms, false);
  }

  async start(): Promise<void> {
    const round = this.round;
    if (round && !round.table && !round.lobby.starting) await this.openLobby(round.lobby.round, round.lobby, true);
  }

  /** Deals without waiting for the nonces that are still missing. */
  async startAnyway(): Promise<void> {
    if (this.round?.phases.length === 0 && !this.hold()) await this.prepareDeal(this.round, true);
  }

  /** Leaves round number `from`, finished or not, for a new lobby on the same terms; `starting` deals at once. */
  async again(from: number, starting: boolean): Promise<void> {
    const round = this.round;
    if (round?.lobby.round !== from) return;
    if (this.owesReveal(round)) await this.reveal(round);
    // Players may already have opened their nonces for this table, so dealing again takes a new round with a new
    // secret.
    const next = round.table ? from + 1 : from;
    const game = this.device.games.find(({ id }) => id === round.lobby.game);
    await this.openLobby(next, game ? termsFor(game, [round.lobby]) : round.lobby, starting);
  }

  /**
   * Removes members in one step. One at a time, each would be given the new secret made when the one before was
   * removed.
   */
  async remove(...keys: string[]): Promise<void> {
    this.mustBeSeen();
    await remove(this.context, keys);
  }

  /** Adds local players: bots, or people who share this device. */
  lodge(names: readonly string[], bot: boolean): Promise<void> {
    return addLocalPlayers(this.context, names, bot);
  }

  renameLocalPlayer(key: string, name: string): Promise<void> {
    return renameLocalPlayer(this.context, key, name);
  }

  /** Gives a seat, with its history, to a new bot. */
  async handSeatToBot(seat: Seat, name: string): Promise<void> {
    this.mustBeSeen();
    await handSeatToBot(this.context, seat, name);
  }

  async setNetwork(network: RoomNetwork): Promise<void> {
    if (!v.is(NetworkSchema, network)) throw new RoomError('bad-network');
    await this.context.append({ kind: 'network', round: this.round?.lobby.round ?? 0, network });
  }

  /** Pins the link to a voice call that `text` holds, or with null takes it off. */
  async pinCall(text: string | null): Promise<void> {
    const { record } = this.device.ledger;
    const call = text === null ? null : callLinkIn(text);
    if (call !== record.call) await appendRoster(this.context, rosterOf(record), { call });
  }

  /** Gives a seat, with its history, to a watcher, or to someone who is waiting to join a full room. */
  async handSeat(seat: Seat, key: string): Promise<void> {
    this.mustBeSeen();
    await handSeat(this.context, seat, key);
  }

  /** Steps down in favour of a member who has offered to host. */
  async handHosting(key: string): Promise<void> {
    if (standingOffers(this.device.ledger, key).length === 0) throw new RoomError('no-such-member');
    await this.resign(key);
  }

  /** Steps down in favour of any member with a device, as a host must before leaving the room. `install` names their browser. */
  async resign(key: string, install?: string): Promise<void> {
    this.mustBeSeen();
    await resign(this.context, key, install);
  }

  /** Steps down in favour of a dealer that has offered. The person who had the controls keeps them, as its organiser. */
  async letDeal(key: string): Promise<void> {
    await this.resign(offeringDealer(this.context, key).key);
  }

  /** Turns a dealer's offer down. Unlike a removal, this leaves the room's link as it is. */
  async declineDealer(key: string): Promise<void> {
    await appendRoster(this.context, without(rosterOf(this.device.ledger.record), offeringDealer(this.context, key)));
  }

  /** Makes another member this dealer's organiser. */
  appoint(key: string): Promise<void> {
    return appoint(this.context, key);
  }

  async pause(index: number, paused: boolean): Promise<void> {
    await this.changeTimer(index, (timer, now) => withPause(timer, now, paused));
  }

  async extend(index: number, ms: number): Promise<void> {
    await this.changeTimer(index, (timer, now) => extended(timer, now, ms));
  }

  /** Commands name their phase, so that a tap made just as one phase ends is not applied to the next. */
  async endPhase(index: number): Promise<void> {
    await this.checkClock();
    const phase = openPhase(this.round);
    if (phase?.result.phase === index && !this.hold()) await this.cutShort(phase);
  }

  /**
   * For each seat, the key of the player who must be online for it to show as online. All null in a game with clones.
   */
  speakers(): (string | null)[] {
    const phase = openPhase(this.round);
    const referee = this.context.referee;
    if (!phase || !referee) return [];
    return referee.round.holders.map((_, seat) => (referee.game.lendsVoices ? null : referee.speakerKey(phase, seat)));
  }

  private get round(): RoundRecord | undefined {
    return this.context.round;
  }

  /**
   * A host that has moved unseen could otherwise give a seat, or the hosting, to its own second device and read secrets
   * there.
   */
  private mustBeSeen(): void {
    if (isUnseen(this.context)) throw new RoomError('unseen');
  }

  /**
   * Whether this host should reveal a round's secret now. One that took over after the game was abandoned never had it.
   */
  private owesReveal(round: RoundRecord): boolean {
    return (
      round.secret === null &&
      mayReveal(this.device.ledger, round) &&
      commitment(secretOf(this.device, round)) === round.table?.commitment
    );
  }

  private async checkClock(): Promise<void> {
    await this.timekeeper?.checkClock();
  }

  private async changeTimer(index: number, change: (timer: Timer, now: number) => Timer): Promise<void> {
    await this.checkClock();
    await this.keepTime();
    await retime(this.context, index, change);
  }

  private async keepTime(): Promise<boolean> {
    return (await this.timekeeper?.step(this.context)) ?? false;
  }

  /**
   * Stores what earlier hosts signed, and converts a running live deadline from the previous host's clock to this
   * device's.
   */
  private async startHosting(round: RoundRecord): Promise<true> {
    const { ledger } = this.device;
    const { term } = ledger.record;
    await this.device.keep(ledger.backbone().map(({ envelope }) => envelope));
    const phase = openPhase(round);
    const skew = Math.round(this.formerSkew());
    if (phase && 'deadline' in phase.timer && round.lobby.pace.kind === 'live' && skew !== 0) {
      const timer = { deadline: phase.timer.deadline - skew };
      await this.context.append({ kind: 'timer', round: round.lobby.round, phase: phase.result.phase, timer });
    }
    this.keptTerm = term;
    return true;
  }

  private async openLobby(round: number, terms: Terms, starting: boolean): Promise<true> {
    const { ledger } = this.device;
    const lobby = draftLobby(this.device, round, terms, starting);
    const checkpoint = isFreshStart(ledger.record, round) && draftCheckpoint(this.device, lobby);
    if (checkpoint && ledger.format === 1) {
      await this.context.append({ ...lobby, game: NEWER_FORMAT, starting: false });
      // The checkpoint is drafted again, since it counts the entries before it and one was just added.
      return this.context.append(draftCheckpoint(this.device, lobby) ?? lobby);
    }
    return this.context.append(checkpoint || lobby);
  }

  private async prepareDeal({ lobby }: RoundRecord, anyway: boolean): Promise<boolean> {
    const { head } = this.device.ledger.record;
    const step = await nextStepToDeal(this.device, lobby, this.context.referee, anyway, () => this.checkClock());
    return step !== null && this.context.append(step.draft, step.basis, head);
  }

  private hasRunOut({ lobby: { pace } }: RoundRecord, { timer }: PhaseRecord): boolean {
    return 'deadline' in timer && this.device.now() >= timer.deadline && this.hasCollected(pace);
  }

  private async cutShort(phase: PhaseRecord): Promise<boolean> {
    await giveReceipts(this.context, phase);
    await this.finishBots();
    await giveLastReceipts(this.context, phase);
    return close(this.context, phase);
  }

  private async reveal(round: RoundRecord): Promise<boolean> {
    if (round.secret !== null) return false;
    return this.context.append({
      kind: 'reveal',
      round: round.lobby.round,
      secret: toBase64Url(secretOf(this.device, round)),
    });
  }
}
