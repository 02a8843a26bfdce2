import * as v from 'valibot';
import { toText } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Seat } from '../../engine/core';
import { same } from '../same';
import { append, findGame, isHost, RoomError, type Device } from '../device';
import { LIMITS } from '../limits';
import { isStranded } from '../lodgers/identity';
import { NetworkSchema, type RoomNetwork } from '../network';
import type { Pace } from '../pace';
import { openPhase, readySeats, type PhaseRecord, type RoundRecord } from '../record';
import { accessOf, renewSecret } from '../renewal';
import { mayTakeSeat } from '../seating';
import { isCurrent } from '../succession';
import { talkIn } from '../talk';
import type { Entry, HostDraft, Member, Timer } from '../wire/entry';
import { pass } from '../wire/secrets';
import { draftLobby, nextStepToDeal } from './dealing';
import { gameKeys, secretOf } from './game-keys';
import { judgeWaiting } from './receipts';
import { Referee } from './referee';
import { draftHandover, draftResult } from './result';
import { isNobody, membersAfterJoins, nobody, rehoused, withLodgers } from './roster';
import { areSound, defaultTerms, type Terms } from './terms';

/**
 * The host's duties and commands. Each reads the ledger and appends to the host's chain; the session runs them one at
 * a time. An entry is stored before anyone sees it, so a host that crashes never publishes a second version of it.
 */
export class Host {
  private cachedReferee: Referee | undefined;
  /** The term in which this host last stored what earlier hosts had signed. */
  private keptTerm = 0;

  constructor(
    private readonly device: Device,
    /** Whether moves made while the host was away have had time to reach it. */
    private readonly hasCollected: (pace: Pace) => boolean,
    /** How far the last host's clock was ahead of this device's. */
    private readonly formerSkew: () => number,
    /** Lets the bots move before a phase is cut short. */
    private readonly lastCall: () => Promise<void> = () => Promise.resolve(),
  ) {}

  /** Does the next thing that is due, and tells whether there was one. */
  async step(): Promise<boolean> {
    const { record } = this.device.ledger;
    const round = this.round;
    if (!round) return false;
    if (record.term !== this.keptTerm) return this.takeOffice(round);
    const members = rehoused(this.device, membersAfterJoins(this.device.ledger));
    if (!same(members, record.members)) return this.enrol(members);
    // A lobby that the last host opened commits to a secret that only it knows.
    if (!round.table && round.lobby.commitment !== commitment(secretOf(this.device, round))) {
      return this.openLobby(round.lobby.round, round.lobby, false);
    }
    if (round.phases.length === 0) return this.prepareDeal(round, false);
    const phase = openPhase(round);
    if (!phase) return this.reveal(round);
    if (await this.vacate(round, phase)) return true;
    if ((await this.giveReceipts(phase)) || (await this.reseatStranded(round))) return true;
    if (this.areAllReady(round, phase)) return this.close(phase);
    return this.hasRunOut(round, phase) && this.cutShort(phase);
  }

  /** Sets the next game's terms. `change` gets the terms as they stand, so quick taps build on each other. */
  async configure(change: (terms: Terms) => Terms, first?: Terms): Promise<void> {
    const current = this.round?.lobby ?? first;
    if (!current || this.round?.table) return;
    const terms = change(current);
    if (!areSound(this.device.games, terms)) throw new RoomError('bad-terms');
    await this.openLobby(this.round?.lobby.round ?? 0, terms, false);
  }

  async start(): Promise<void> {
    const round = this.round;
    if (round && !round.table && !round.lobby.starting) await this.openLobby(round.lobby.round, round.lobby, true);
  }

  /** Deals without the shares of the dice that are still missing. */
  async startAnyway(): Promise<void> {
    if (this.round?.phases.length === 0) await this.prepareDeal(this.round, true);
  }

  /** Leaves round number `from`, finished or not, for a new lobby on the same terms; `starting` deals at once. */
  async again(from: number, starting: boolean): Promise<void> {
    const round = this.round;
    if (round?.lobby.round !== from) return;
    if (round.phases.length > 0) await this.reveal(round);
    // A table may have drawn out the players' nonces, so it takes a new secret and new nonces to deal again.
    const next = round.table ? from + 1 : from;
    const game = this.device.games.find(({ id }) => id === round.lobby.game);
    await this.openLobby(next, game && game.rules !== round.lobby.rules ? defaultTerms(game) : round.lobby, starting);
  }

  /** All at once, or each would be passed the secret that shuts the last one out. */
  async remove(...keys: string[]): Promise<void> {
    const { record, host } = this.device.ledger;
    const named = record.members.filter(({ key }) => key !== host && keys.includes(key));
    // A lodger never had the link.
    for (const { key } of named.filter(({ lodging }) => lodging)) {
      await this.evict(
        key,
        record.members.filter((member) => member.key !== key),
      );
    }
    const leaving = named.flatMap(({ key, lodging }) => (lodging ? [] : key));
    if (leaving.length === 0) return;
    const members = record.members.filter(({ key }) => !leaving.includes(key));
    const round = record.rounds.length - 1;
    const renewal = renewSecret(this.device.box, accessOf(this.device).secret, members, round);
    await this.append({ kind: 'roster', round, members, removed: [...record.removed, ...leaving], renewal });
  }

  /** Adds bots, or people who share this device. */
  async lodge(names: readonly string[], bot: boolean): Promise<void> {
    await this.enrol(withLodgers(this.device, names, bot));
  }

  /** Gives a seat, with its history, to a new bot. */
  async handSeatToBot(seat: Seat, name: string): Promise<void> {
    if (!openPhase(this.round)) throw new RoomError('phase-over');
    if (!this.round?.holders[seat]) throw new RoomError('no-such-member');
    await this.lodge([name], true);
    await this.handSeat(seat, this.device.ledger.record.members.at(-1)?.key ?? '');
  }

  async setNetwork(network: RoomNetwork): Promise<void> {
    if (!v.is(NetworkSchema, network)) throw new RoomError('bad-network');
    await this.append({ kind: 'network', round: this.round?.lobby.round ?? 0, network });
  }

  /** Gives a seat, with its history, to a member who is watching. */
  async handSeat(seat: Seat, key: string): Promise<void> {
    const { ledger } = this.device;
    const [referee, phase] = [this.referee, openPhase(this.round)];
    const member = ledger.record.members.find((one) => one.key === key);
    if (!referee || !phase) throw new RoomError('phase-over');
    if (!member || !referee.round.holders[seat]) throw new RoomError('no-such-member');
    if (!mayTakeSeat(referee.round, seat, key)) throw new RoomError('has-a-seat');
    // What the old device declared before this moment still counts.
    await this.giveReceipts(phase);
    const former = referee.round.holders[seat]?.key;
    const { plays, order, ...to } = member;
    await this.append(draftHandover(referee, phase, seat, to, talkIn(ledger, phase)));
    // A rematch must not wait for the lost phone, and a bot that has given up its seat is done.
    await this.enrol(
      ledger.record.members
        .filter((one) => one.key !== former || !one.lodging)
        .map((one) => ({ ...one, plays: one.key === key || (one.plays && one.key !== former) })),
    );
  }

  /** Steps down in favour of a member who has offered to host. */
  async handHosting(key: string): Promise<void> {
    const { ledger, box } = this.device;
    const round = this.round;
    const member = ledger.record.members.find((one) => one.key === key);
    const offer = ledger
      .find('endorse', round?.lobby.round)
      .findLast((one) => one.signer === key && one.candidate === key && isCurrent(ledger.record, one));
    if (!round || !member || !offer) throw new RoomError('no-such-member');
    const number = round.lobby.round;
    const secret = round.table && pass(box, member.box, number, secretOf(this.device, round));
    await this.append({
      kind: 'succession',
      round: number,
      host: { key, install: offer.install },
      endorsements: [],
      secret,
    });
  }

  async pause(index: number, paused: boolean): Promise<void> {
    await this.retime(index, (left) => (paused ? { paused: left } : { deadline: this.device.now() + left }));
  }

  async extend(index: number, ms: number): Promise<void> {
    await this.retime(index, (left, timer) =>
      'paused' in timer ? { paused: left + ms } : { deadline: this.device.now() + left + ms },
    );
  }

  /** Commands name their phase, so a tap that comes as one phase ends never lands on the next. */
  async endPhase(index: number): Promise<void> {
    const phase = openPhase(this.round);
    if (phase?.result.phase === index) await this.cutShort(phase);
  }

  /** For each seat, the key of the player whose presence it shows now. */
  speakers(): (string | null)[] {
    const phase = openPhase(this.round);
    const referee = this.referee;
    if (!phase || !referee) return [];
    return referee.round.holders.map((_, seat) => (referee.game.lendsVoices ? null : referee.speakerKey(phase, seat)));
  }

  private get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  private get referee(): Referee | undefined {
    const round = this.round;
    if (this.cachedReferee?.round === round) return this.cachedReferee;
    const game = round?.table && findGame(this.device.games, round.table);
    if (!round?.table || !game) return undefined;
    this.cachedReferee = new Referee(round, round.table, game, gameKeys(secretOf(this.device, round)));
    return this.cachedReferee;
  }

  /** `prev` is the head that the draft was made from, where making it took a wait. */
  private async append(
    draft: HostDraft | Promise<HostDraft>,
    basis: Entry[] = [],
    prev = this.device.ledger.record.head,
  ): Promise<true> {
    if (!isHost(this.device)) throw new RoomError('overtaken');
    return append(this.device, prev, await draft, basis);
  }

  /** Stores what earlier hosts signed, and moves a running live timer over to this device's clock. */
  private async takeOffice(round: RoundRecord): Promise<true> {
    const { ledger } = this.device;
    const { term } = ledger.record;
    await this.device.keep(ledger.backbone().map(({ envelope }) => envelope));
    const phase = openPhase(round);
    const skew = Math.round(this.formerSkew());
    if (phase && 'deadline' in phase.timer && round.lobby.pace.kind === 'live' && skew !== 0) {
      const timer = { deadline: phase.timer.deadline - skew };
      await this.append({ kind: 'timer', round: round.lobby.round, phase: phase.result.phase, timer });
    }
    this.keptTerm = term;
    return true;
  }

  private enrol(members: Member[]): Promise<true> {
    const { rounds, removed } = this.device.ledger.record;
    return this.append({ kind: 'roster', round: rounds.length - 1, members, removed });
  }

  private async evict(key: string, others: Member[]): Promise<void> {
    const { round } = this;
    const isPlaying = round?.secret === null && round.holders.some((holder) => holder.key === key);
    if (isPlaying) throw new RoomError('has-a-seat');
    await this.enrol(others);
  }

  /** Hands one seat of an earlier host's bot to the bot that has taken its place. */
  private async reseatStranded({ holders }: RoundRecord): Promise<boolean> {
    const { ledger, signer } = this.device;
    for (const [seat, holder] of holders.entries()) {
      const heir =
        isStranded(holder, signer.key) &&
        ledger.record.members.find(({ lodging }) => lodging?.number === holder.lodging?.number);
      if (!heir) continue;
      await this.handSeat(seat, heir.key);
      return true;
    }
    return false;
  }

  private openLobby(round: number, terms: Terms, starting: boolean): Promise<true> {
    return this.append(draftLobby(this.device, round, terms, starting));
  }

  private async prepareDeal({ lobby }: RoundRecord, anyway: boolean): Promise<boolean> {
    const { head } = this.device.ledger.record;
    const step = await nextStepToDeal(this.device, lobby, this.referee, anyway);
    return step !== null && this.append(step.draft, step.basis, head);
  }

  /** Takes a removed player's seat from them. It stays in the game, silent, until it is handed to someone. */
  private async vacate({ holders }: RoundRecord, phase: PhaseRecord): Promise<boolean> {
    const { ledger } = this.device;
    const seat = holders.findIndex(({ key }) => ledger.record.removed.includes(key));
    if (seat < 0 || !this.referee) return false;
    return this.append(draftHandover(this.referee, phase, seat, nobody(), talkIn(ledger, phase)));
  }

  /** Answers every declaration that is waiting, and tells whether there was any. */
  private async giveReceipts(phase: PhaseRecord): Promise<boolean> {
    let count = 0;
    while (openPhase(this.round) === phase) {
      const answered = await this.answerSome(phase);
      count += answered;
      if (answered < LIMITS.receipts) break;
    }
    return count > 0;
  }

  private async answerSome(phase: PhaseRecord): Promise<number> {
    const { head } = this.device.ledger.record;
    const waiting = this.referee ? await judgeWaiting(this.device.ledger, this.referee, phase) : [];
    const judged = waiting.slice(0, LIMITS.receipts);
    if (judged.length === 0) return 0;
    const { round, phase: index } = phase.result;
    await this.append(
      {
        kind: 'receipt',
        round,
        phase: index,
        followed: Math.max(...judged.map(({ entry }) => entry.term)),
        receipts: judged.map(({ receipt }) => receipt),
      },
      judged.map(({ entry }) => entry),
      head,
    );
    return judged.length;
  }

  private areAllReady({ lobby: { pace }, holders }: RoundRecord, phase: PhaseRecord): boolean {
    const ready = readySeats(phase);
    const awaited = phase.result.turn.awaited.filter((seat) => !isNobody(holders[seat]));
    return pace.kind === 'live' && 'deadline' in phase.timer && awaited.every((seat) => ready.includes(seat));
  }

  private hasRunOut({ lobby: { pace } }: RoundRecord, { timer }: PhaseRecord): boolean {
    return 'deadline' in timer && this.device.now() >= timer.deadline && this.hasCollected(pace);
  }

  private async cutShort(phase: PhaseRecord): Promise<boolean> {
    await this.giveReceipts(phase);
    await this.lastCall();
    await this.giveReceipts(phase);
    // Another host's result may have come meanwhile.
    return openPhase(this.round) === phase && this.close(phase);
  }

  private async close(phase: PhaseRecord): Promise<boolean> {
    const { ledger } = this.device;
    const referee = this.referee;
    if (!referee) return false;
    const talk = talkIn(ledger, phase);
    return this.append(draftResult(referee, referee.resolve(phase), this.device.now(), { talk, closed: phase }));
  }

  private async reveal(round: RoundRecord): Promise<boolean> {
    if (round.secret !== null) return false;
    return this.append({ kind: 'reveal', round: round.lobby.round, secret: toText(secretOf(this.device, round)) });
  }

  private async retime(index: number, change: (left: number, timer: Timer) => Timer): Promise<void> {
    const phase = openPhase(this.round);
    if (phase?.result.phase !== index) return;
    const { timer, result } = phase;
    const left = 'paused' in timer ? timer.paused : Math.max(0, timer.deadline - this.device.now());
    await this.append({ kind: 'timer', round: result.round, phase: index, timer: change(left, timer) });
  }
}
