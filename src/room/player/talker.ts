import * as v from 'valibot';
import { signerFrom } from '../../crypto/keys';
import type { Claim, Seat } from '../../engine/core';
import { RoomError, send, type Device } from '../device/device';
import { validPost } from '../device/valid-post';
import { finalResult, openPhase, type PhaseRecord, type RoundRecord } from '../record/record';
import { isOpenIn, nextOrder, phaseChat, phaseNotes, roomChat } from '../record/talk';
import type { Entry } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { sealNote, splitNote, type Note } from '../wire/note';
import { MASTER, talkLimits, type Channel } from '../wire/post';
import { PredictionSchema, type Prediction } from '../wire/scores';
import { lateChat, lateNotes } from './late-talk';
import { publishNotes, type PhaseSender } from './phase-sender';
import { checkClockForPosts, timeInTheOpen, timeNow } from './post-time';
import type { Reader } from './reader';

type OpenLine = Pick<Entry<'chat'>, 'text' | 'claim' | 'reply' | 'time' | 'again'>;
type PrivateLine = Omit<Note, 'seat' | 'order' | 'part'> & { seat?: Seat };

/** Sends what a member says, in the open and in private, and sends again what came too late. */
export class Talker {
  /** The last key epoch in which late lines were resent. A line can become late only when a new epoch starts. */
  private resentUpTo: string | null = null;

  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
    private readonly senderIn: (phase: PhaseRecord) => PhaseSender,
  ) {}

  /** Talk between games, in the member's own name. */
  async chat(text: string, reply?: string): Promise<void> {
    const { ledger, signer } = this.device;
    const post = this.post(text, 'chat', reply);
    const { round } = this;
    if (!post.text) return;
    const isMember = ledger.record.members.some(({ key }) => key === signer.key);
    if (!round || openPhase(round) || !isMember) throw new RoomError('silent');
    const said = roomChat(ledger, round.lobby.round);
    if (said.filter((entry) => entry.signer === signer.key).length >= LIMITS.chatLines) throw new RoomError('too-many');
    await send(this.device, {
      kind: 'chat',
      round: round.lobby.round,
      phase: null,
      order: Math.max(nextOrder(said), (finalResult(round)?.lobbyChat ?? 0) + 1),
      ...post,
      time: timeNow(this.device, 'minute'),
    });
  }

  /** `by` is a seat, or `MASTER` for an announcement. */
  async say(by: number, text: string, reply?: string): Promise<void> {
    const post = this.post(text, 'chat', reply);
    if (post.text) await this.speak(by, post);
  }

  claim(seat: Seat, claim: Claim): Promise<void> {
    return this.speak(seat, { text: '', claim });
  }

  /** Returns whether there was anything to send. The game master gives the `seat` whose thread they write in. */
  async write(channel: Channel, { text, reply, ...rest }: PrivateLine): Promise<boolean> {
    const post = { ...rest, ...this.post(text, 'note', reply) };
    if (!post.text && post.master !== 'warns') return false;
    await this.whisper(channel, post);
    return true;
  }

  /** A prediction travels as a note among the dead, so the living can't tell it from a decoy. */
  async predict(prediction: Prediction): Promise<void> {
    if (!v.is(PredictionSchema, prediction)) throw new RoomError('too-many');
    await this.whisper('dead', { text: '', prediction });
  }

  /** Sends again whatever missed an earlier key epoch, and returns whether it had yet to look. */
  async step(round: RoundRecord, phase: PhaseRecord): Promise<boolean> {
    const { device, reader } = this;
    checkClockForPosts(device, round);
    const epoch = phase.epochs.at(-1)?.entry.id ?? null;
    if (this.resentUpTo === epoch || !(reader.hand(phase) ?? reader.master(round))) return false;
    // Reading the notes once starts the checks of their signatures, which the second reading below needs.
    lateNotes(device.ledger, reader, round);
    await reader.notes.settled();

    // A line that is refused, as in a silent phase, waits for the next key epoch.
    const unlessRefused = (error: unknown) => {
      if (!(error instanceof RoomError)) throw error;
    };
    for (const { id, ids, seat, ...line } of lateChat(device.ledger, reader, round))
      await this.speak(seat, line).catch(unlessRefused);
    for (const { id, ids, order, isMine, channel, ...line } of lateNotes(device.ledger, reader, round))
      await this.whisper(channel, line).catch(unlessRefused);
    this.resentUpTo = epoch;
    return true;
  }

  private get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  private get playing(): { round: RoundRecord; phase: PhaseRecord } {
    const { round } = this;
    const phase = openPhase(round);
    if (!round || !phase) throw new RoomError('phase-over');
    return { round, phase };
  }

  private post(text: string, kind: 'chat' | 'note', reply: string | undefined) {
    const limits = talkLimits(this.device.ledger.format);
    return { text: validPost(text, limits[kind]), reply: limits.hasReplies ? reply : undefined };
  }

  private async speak(by: number, line: OpenLine): Promise<void> {
    const { device, reader } = this;
    const { round, phase } = this.playing;
    const { round: number, phase: index, turn } = phase.result;
    const voice = turn.speakers.includes(by) ? reader.hand(phase)?.voices.find(({ seat }) => seat === by) : undefined;
    const signer = by === MASTER && reader.master(round) ? device.signer : voice?.signer();
    if (!signer) throw new RoomError('silent');
    const said = phaseChat(device.ledger, phase);
    if (said.filter((entry) => entry.seat === by).length >= LIMITS.chatLines) throw new RoomError('too-many');
    const time = line.time ?? (by === MASTER ? timeNow(device, 'minute') : timeInTheOpen(device, round, phase));
    await send(device, { kind: 'chat', round: number, phase: index, order: nextOrder(said), ...line, time }, signer);
  }

  private async whisper(channel: Channel, line: PrivateLine): Promise<void> {
    const { device, reader } = this;
    const { round, phase } = this.playing;
    const { result } = phase;
    const [hand, epoch] = [reader.hand(phase), phase.epochs.length - 1];
    const referee = line.master ? reader.master(round) : null;
    const seat = referee ? line.seat : hand?.seat;
    const key = reader
      .channelKeys(phase, epoch)
      .find((one) => one.channel === channel && (one.thread?.seat ?? seat) === seat);
    const author = channel === 'notes' ? hand?.voices.find((voice) => voice.seat === seat)?.signer() : device.signer;
    if (referee && !key) throw new RoomError('no-such-member');
    if (seat === undefined || !key || !author || !isOpenIn(phase, channel) || (line.master && !referee))
      throw new RoomError('silent');

    const entries = phaseNotes(device.ledger, phase);
    const posts = await reader.notes.checkedPosts(phase, entries);
    const order = nextOrder(posts.filter((post) => post.channel === channel));
    const parts = splitNote({ ...line, seat, order, time: line.time ?? timeNow(device, 'minute') });
    if (entries.length + parts.length > LIMITS.notes) throw new RoomError('too-many');
    const sealed = await Promise.all(parts.map((part) => sealNote(key.readers, result.id, author, part)));
    if (hand) await this.senderIn(phase).sendNotes(hand, sealed);
    // The game master has no decoys to keep count of.
    else if (referee) await publishNotes(device, phase, sealed, signerFrom(referee.keys.noteSeed(result.phase, epoch)));
  }
}
