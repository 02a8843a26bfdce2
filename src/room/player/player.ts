import { toBase64Url } from '../../crypto/bytes';
import { commitment, derive } from '../../crypto/derive';
import type { Claim, Move, Seat } from '../../engine/core';
import { ownJoinProof } from '../device/access';
import { directsDealer, isHost, RoomError, send, type Device } from '../device/device';
import { validName } from '../device/valid-name';
import { validPost } from '../device/valid-post';
import { pendingCommands } from '../record/commands';
import { organiserOf } from '../record/dealers';
import { isLeave, joinsOf, lastJoinOf, LEAVING } from '../record/joins';
import { finalResult, openPhase, type PhaseRecord, type RoundRecord } from '../record/record';
import { commitmentOf } from '../record/seating';
import { nextOrder } from '../record/talk';
import { reportNextDropped } from '../reminders/dropped';
import { Subscriber } from '../reminders/subscriber';
import type { Subscription } from '../reminders/subscription';
import { readCommand } from '../wire/command';
import type { DealerKind, Entry } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { MASTER, type Channel } from '../wire/post';
import type { Prediction } from '../wire/scores';
import { cleanName } from '../wire/text';
import type { CloneTiming } from './clone-timing';
import { CueSender } from './cue-sender';
import { PhaseSender } from './phase-sender';
import type { Hand, Reader, Voice } from './reader';
import { Talker } from './talker';

/** What a join says besides who sends it. */
type Request = Pick<Entry<'join'>, 'name' | 'plays' | 'ticket' | 'dealer' | 'master' | 'portrait' | 'about'>;

/** A member's duties and commands. The session runs them one at a time. */
export class Player {
  private readonly subscriber: Subscriber;
  private deadEndpoints: readonly string[] = [];
  private sender: PhaseSender | undefined;
  private readonly talker: Talker;
  private readonly cues: CueSender;

  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
  ) {
    this.subscriber = new Subscriber(device);
    this.talker = new Talker(device, reader, (phase) => this.senderIn(phase));
    this.cues = new CueSender(device, reader);
  }

  /** Does the next duty that is due, and returns whether there was one. */
  async step(): Promise<boolean> {
    const round = this.round;
    if (!round) return false;
    // This member was put in charge before their leave reached the host. They rejoin, so that they can hand that on.
    if ((isHost(this.device) || this.staysOrganiser) && this.hasLeft) return this.comeBack().then(() => true);
    if ((await this.subscriber.step()) || (await reportNextDropped(this.device, this.deadEndpoints))) return true;
    if (round.phases.length === 0) return this.contributeNonce(round);
    const phase = openPhase(round);
    if (!phase) return false;
    if (await this.talker.step(round, phase)) return true;
    const hand = this.reader.hand(phase);
    return hand !== null && this.senderIn(phase).step(hand);
  }

  /** Asks for a place in the room, or changes this member's name or whether they play. */
  async join(name: string, plays: boolean): Promise<void> {
    await this.sendJoin({ name: validName(name), plays, master: plays ? undefined : this.asked?.master });
  }

  /** Asks for a place as a device that takes no seat, and so offers to be the room's dealer. To withdraw, leave. */
  async offerToDeal(name: string, kind: DealerKind): Promise<void> {
    const { ledger, signer } = this.device;
    const { round } = this;
    if (round && ledger.format === 1) throw new RoomError('old-room');
    if (ledger.host === signer.key && !ledger.record.organiser) throw new RoomError('is-host');
    if (directsDealer(this.device)) throw new RoomError('is-organiser');
    if (round?.holders.some(({ key }) => key === signer.key) && !finalResult(round)) throw new RoomError('has-a-seat');
    await this.sendJoin({ name: validName(name), plays: false, dealer: kind });
  }

  /** Asks for a seat in the next game, or only to watch it. */
  async takePart(plays: boolean): Promise<void> {
    await this.sendJoin({ plays });
  }

  /** For the organiser: takes no seat in the coming games, and sees everything in them. `takePart` ends that. */
  async beMaster(): Promise<void> {
    const { ledger, signer } = this.device;
    if (ledger.format === 1) throw new RoomError('old-format');
    if (organiserOf(ledger.record) !== signer.key) throw new RoomError('not-organiser');
    await this.sendJoin({ plays: false, master: true });
  }

  /** Gives this member's character a portrait and a few lines, from the next deal on. */
  async describe({ portrait, about }: { portrait: string | null; about: string }): Promise<void> {
    if (this.device.ledger.format === 1) throw new RoomError('old-format');
    const { plays = true, master } = this.asked ?? {};
    await this.sendJoin({
      plays,
      master,
      portrait: validPost(portrait ?? '', LIMITS.portraitLength) || undefined,
      about: validPost(about, LIMITS.aboutLength) || undefined,
    });
  }

  /** Gives up this member's place and seat. The room's link stays as it is, so they can come back. */
  async leave(): Promise<void> {
    if (this.device.ledger.host === this.device.signer.key) throw new RoomError('is-host');
    if (this.staysOrganiser) throw new RoomError('is-organiser');
    if (!this.hasLeft) await this.sendJoin({ plays: false, ticket: LEAVING });
  }

  /** Asks for a place again after leaving, to play, to watch or to deal as before. */
  async comeBack(): Promise<void> {
    const { ledger, signer } = this.device;
    const last = joinsOf(ledger, signer.key).findLast((join) => !isLeave(join));
    await this.sendJoin({ plays: last?.plays ?? true, dealer: last?.dealer, master: last?.master });
  }

  /** Says where this browser takes reminders, or with null that it wants none. Say it again whenever the room is opened. */
  async subscribe(subscription: Subscription | null): Promise<void> {
    this.subscriber.want(subscription);
    await this.subscriber.step();
  }

  /** For a dealer: all the push endpoints whose browsers must learn that it has dropped them. */
  async reportDropped(endpoints: readonly string[]): Promise<void> {
    this.deadEndpoints = endpoints;
    await reportNextDropped(this.device, endpoints);
  }

  /** Commands name their phase, so that a tap made just as one phase ends is not applied to the next. */
  async declare(index: number, seat: Seat, move: Move): Promise<void> {
    const { phase, hand, voice } = this.speaking(index, seat);
    await this.senderIn(phase).declarer(seat).declare(hand, voice, { move });
  }

  /** Sends at once whether a seat is ready. */
  async setReady(index: number, seat: Seat, ready: boolean): Promise<void> {
    const { phase, hand, voice } = this.speaking(index, seat);
    await this.senderIn(phase).declarer(seat).setReady(hand, voice, ready);
  }

  /** What a tap on Ready does. Where it is a secret who moves, it may be sent a few seconds later. */
  async getReady(index: number, seat: Seat): Promise<void> {
    const { phase, hand, voice } = this.speaking(index, seat);
    await this.senderIn(phase).declarer(seat).getReady(hand, voice);
  }

  /** Sends any delayed "ready" at once. Call it when the page is being hidden, or before making a parcel. */
  async sendWhatWaits(): Promise<void> {
    const phase = openPhase(this.round);
    if (!phase) return;
    for (const { seat } of this.reader.hand(phase)?.voices ?? []) {
      if (this.isGettingReady(phase, seat)) await this.setReady(phase.result.phase, seat, true);
    }
  }

  /** Sends a decoy at the moment when a bot would have acted, and returns whether it did. */
  sendOpeningDecoy(index: number, seat: Seat): Promise<boolean> {
    const { phase, hand, voice } = this.speaking(index, seat);
    return this.senderIn(phase).declarer(seat).sendOpeningDecoy(hand, voice);
  }

  isGettingReady(phase: PhaseRecord, seat: Seat): boolean {
    return phase === this.sender?.phase && !phase.closedBy && this.sender.isGettingReady(seat);
  }

  cloneTimingOf(phase: PhaseRecord, seat: Seat): CloneTiming | null {
    return this.senderIn(phase).declarer(seat).cloneTiming;
  }

  /** Talk between games, in the member's own name. `reply`, here and below, is the id of the line that it answers. */
  chat(text: string, reply?: string): Promise<void> {
    return this.talker.chat(text, reply);
  }

  /** Public talk during a game, in a seat's name. */
  say(seat: Seat, text: string, reply?: string): Promise<void> {
    return this.talker.say(seat, text, reply);
  }

  /** Public talk in a structured form, which bots understand and each person sees in their own language. */
  claim(seat: Seat, claim: Claim): Promise<void> {
    return this.talker.claim(seat, claim);
  }

  /** A note to this player's faction. A player with no faction writes to themselves. */
  note(text: string): Promise<void> {
    return this.write('notes', text);
  }

  /** Private talk: a note, a word among the dead, or one to the game master. */
  async write(channel: Channel, text: string, reply?: string): Promise<void> {
    await this.talker.write(channel, { text, reply });
  }

  /** For a player who is out: says who will win and who is who, in place of any earlier prediction. */
  predict(prediction: Prediction): Promise<void> {
    return this.talker.predict(prediction);
  }

  // The commands from here to `warn` are the game master's.

  announce(text: string, reply?: string): Promise<void> {
    return this.talker.say(MASTER, text, reply);
  }

  /** Has the host publish this as it opens the next phase. Until then no player can read it. */
  announceNext(text: string): Promise<void> {
    return this.cues.announceNext(text);
  }

  withdraw(id: string): Promise<void> {
    return this.cues.withdraw(id);
  }

  async writeTo(seat: Seat, text: string, reply?: string): Promise<void> {
    if (await this.talker.write('master', { seat, text, reply, master: 'says' })) await this.cues.remind(seat);
  }

  /** Tells a player, in their thread and in their own language, that they have been missing moves. */
  async warn(seat: Seat): Promise<void> {
    await this.talker.write('master', { seat, text: '', master: 'warns' });
    await this.cues.remind(seat);
  }

  private get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  private get isMember(): boolean {
    return this.device.ledger.record.members.some(({ key }) => key === this.device.signer.key);
  }

  /** Whether this member is a dealer's organiser, and has sent no command that ends that. */
  private get staysOrganiser(): boolean {
    const names = () => pendingCommands(this.device.ledger).map((entry) => readCommand(entry)?.name);
    return directsDealer(this.device) && !names().some((name) => name === 'appoint' || name === 'resign');
  }

  private get hasLeft(): boolean {
    return isLeave(lastJoinOf(this.device.ledger, this.device.signer.key));
  }

  /**
   * What this member last asked for, or once the host has answered that, the roster's copy: handing a seat on changes
   * who plays, and a browser that was given the member's keys may have no join.
   */
  private get asked(): Omit<Request, 'ticket'> | undefined {
    const { ledger, signer } = this.device;
    const join = lastJoinOf(ledger, signer.key);
    const member = ledger.record.members.find(({ key }) => key === signer.key);
    return member && member.order >= (join?.order ?? 0) ? member : join;
  }

  /** The name and the character stay as they were unless `request` gives them. */
  private async sendJoin(request: Pick<Request, 'plays'> & Partial<Request>): Promise<void> {
    const { ledger, signer, box } = this.device;
    const { members, left } = ledger.record;
    const answered = [...members, ...left].find(({ key }) => key === signer.key)?.order ?? 0;
    const order = Math.max(nextOrder(joinsOf(ledger, signer.key)), answered + 1);
    // The name is not checked again: it may have been typed in a browser that counts its letters differently.
    const { name = '', portrait, about } = this.asked ?? {};
    const kept = { name: cleanName(name), portrait, about, ticket: ownJoinProof(this.device) };
    await send(this.device, { kind: 'join', round: 0, order, box: box.key, ...kept, ...request });
  }

  /** Finds the keys to declare for a seat in the phase with this index, or throws. */
  private speaking(index: number, seat: Seat): { phase: PhaseRecord; hand: Hand; voice: Voice } {
    const phase = openPhase(this.round);
    if (phase?.result.phase !== index) throw new RoomError('phase-over');
    const hand = this.reader.hand(phase);
    const voice = hand?.voices.find((candidate) => candidate.seat === seat);
    if (!hand || !voice) throw new RoomError('silent');
    return { phase, hand, voice };
  }

  /**
   * Adds this player's randomness to the dice: commits to a nonce in the lobby, and reveals it once, for a table that
   * holds both that commitment and the host's.
   */
  private async contributeNonce({ lobby, table }: RoundRecord): Promise<boolean> {
    const { ledger, signer, seed } = this.device;
    const { round, commitment: against } = lobby;
    const nonce = derive(seed, 'nonce', round, against);
    if (!table) {
      if (!this.isMember || commitmentOf(ledger, lobby, signer.key)) return false;
      return send(this.device, { kind: 'commit', round, against, commitment: commitment(nonce) });
    }
    const seat = table.seats.find(({ key }) => key === signer.key);
    if (table.commitment !== against || seat?.commitment !== commitment(nonce)) return false;
    if (ledger.find('nonce', round).some((entry) => entry.signer === signer.key)) return false;
    return send(this.device, { kind: 'nonce', round, table: table.id, nonce: toBase64Url(nonce) });
  }

  private senderIn(phase: PhaseRecord): PhaseSender {
    const { device, reader, sender } = this;
    if (sender?.phase === phase) return sender;
    return (this.sender = new PhaseSender(device, reader, this.round as RoundRecord, phase, sender));
  }
}
