import QuickLRU from 'quick-lru';
import { concat, randomBytes, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { signEnvelopeAsync } from '../../crypto/envelope';
import { open } from '../../crypto/seal';
import type { Device } from '../device/device';
import { ABSENT_AFTER_MS, BEAT_MS, NOBODY, SLEEP_MS, type Broadcast, type Presence } from '../device/presence';
import { decode } from '../wire/fields';
import { ANSWER, answerTo, PULSE, PulseSchema, ROLL, TOKEN, TOKEN_BYTES, tokenBefore, TOKENS } from '../wire/presence';

const MAX_MASKS = 256;
/** Each unknown mask costs a key exchange, so no more than these are tried between two rolls. */
const MAX_TRIES = 64;
/** So many of the latest tokens may be answered. */
const MAX_QUESTIONS = 8;
/** The longest that a guest's pulse shows the host to be in touch, however seldom that guest is heard. */
const MAX_COMPANY_MS = 30_000;

/** When a guest was heard, and how much longer than usual it may then be silent. */
interface Sign {
  at: number;
  pause: number;
}

/** A token that has gone out, and the answers to it that are yet to come, each with its member's key. */
interface Question {
  token: string;
  at: number;
  expected?: { of: unknown; answers: Map<string, string> };
}

export class HostPresence implements Presence {
  readonly hostOnline = true;
  readonly skew = 0;
  roll = NOBODY;
  private readonly lastSeen = new Map<string, Sign>();
  private readonly lastBeats = new QuickLRU<string, number>({ maxSize: MAX_MASKS });
  private tries = 0;
  private calledAt = -Infinity;
  private order = 0;
  /** The last whole roll's time, its tokens by the second, and the last of them that has gone out. */
  private chain = { at: -Infinity, tokens: [] as Uint8Array[], shown: 0 };
  private questions: Question[] = [];
  private readonly lastPulses: Partial<Record<'direct' | 'relayed', Sign>> = {};
  private tickedAt = -Infinity;
  private awakeSince = Infinity;
  private companySince = Infinity;

  constructor(
    private readonly device: Device,
    private readonly broadcast: Broadcast,
    /** While a game is on, the key of the player who speaks for each seat. */
    private readonly speakers: () => (string | null)[],
  ) {}

  /** For how long the host has been running without a break; with `inCompany`, also in touch with some guest. */
  steadyFor(inCompany: boolean): number {
    this.noteTheTime();
    return this.device.now() - Math.max(this.awakeSince, inCompany ? this.companySince : -Infinity);
  }

  async beat(now = false): Promise<void> {
    this.noteTheTime();
    const { ledger } = this.device;
    const at = this.device.now();
    const speakers = this.speakers();
    const seated = speakers.length > 0 ? (ledger.record.rounds.at(-1)?.holders ?? []) : [];
    const roll = {
      members: ledger.record.members.flatMap(({ key }, place) =>
        this.isHere(key) && !seated.some((seat) => seat.key === key) ? place : [],
      ),
      seats: speakers.flatMap((key, seat) => (key && this.isHere(key) ? seat : [])),
    };
    const isSame = !now && JSON.stringify(roll) === JSON.stringify(this.roll);
    if (isSame && Math.abs(at - this.calledAt) < BEAT_MS) return;
    this.roll = roll;
    this.calledAt = at;
    this.tries = 0;
    const second = Math.floor((at - this.chain.at) / 1000);
    const token = isSame && !this.isWholeRollWanted() && second > this.chain.shown && this.chain.tokens[second];
    if (!token) return this.sendRoll(at);
    this.chain.shown = second;
    this.ask(token, at);
    this.broadcast(concat(Uint8Array.of(TOKEN), token));
  }

  hear(message: Uint8Array, pause = 0): Promise<void> {
    if (message[0] === ANSWER) this.noteAnswer(toBase64Url(message.subarray(1)), pause);
    if (message[0] === PULSE && message.length > 33)
      this.notePulse(toBase64Url(message.subarray(1, 33)), message.subarray(33), pause);
    return Promise.resolve();
  }

  private isWholeRollWanted(): boolean {
    return Object.values(this.lastPulses).some((pulse) => this.isRecent(pulse));
  }

  private async sendRoll(at: number): Promise<void> {
    const { ledger, signer } = this.device;
    let anchor: Uint8Array = randomBytes(TOKEN_BYTES);
    const tokens = [anchor];
    while (tokens.length <= TOKENS) tokens.unshift((anchor = tokenBefore(anchor)));
    this.chain = { at, tokens, shown: 0 };
    this.order = Math.max(this.order + 1, at);
    this.ask(anchor, at);
    const body = toJson({ roll: ledger.room, at, order: this.order, anchor: toBase64Url(anchor), ...this.roll });
    const { bytes } = await signEnvelopeAsync(signer, body);
    this.broadcast(concat(Uint8Array.of(ROLL), bytes));
  }

  private ask(token: Uint8Array, at: number): void {
    const open = this.questions.filter((question) => Math.abs(at - question.at) < ABSENT_AFTER_MS);
    this.questions = [{ token: toBase64Url(token), at }, ...open].slice(0, MAX_QUESTIONS);
  }

  private noteAnswer(answer: string, pause: number): void {
    const { box, ledger } = this.device;
    const { members } = ledger.record;
    for (const question of this.questions) {
      if (question.expected?.of !== members) {
        const answers = members.map(
          ({ key, box: theirs }) => [toBase64Url(answerTo(question.token, box.sharedWith(theirs))), key] as const,
        );
        question.expected = { of: members, answers: new Map(answers) };
      }
      const key = question.expected.answers.get(answer);
      if (key && question.expected.answers.delete(answer)) return this.noteSeen(key, pause);
    }
  }

  private notePulse(mask: string, sealed: Uint8Array, pause: number): void {
    const { box, ledger } = this.device;
    if (!this.lastBeats.has(mask) && ++this.tries > MAX_TRIES) return;
    const pulse = decode(PulseSchema, open(box.sharedWith(mask), sealed));
    const member = ledger.record.members.find(({ key }) => key === pulse?.key);
    // A watcher who is no member needs the rolls too.
    if (pulse) this.lastPulses[pause > 0 ? 'relayed' : 'direct'] = { at: this.device.now(), pause };
    if (!pulse || !member || pulse.beat <= (this.lastBeats.get(mask) ?? -1)) return;
    if (pulse.proof !== toBase64Url(derive(box.sharedWith(member.box), 'pulse', mask))) return;
    this.lastBeats.set(mask, pulse.beat);
    this.noteSeen(member.key, pause);
  }

  private noteSeen(key: string, pause: number): void {
    this.noteTheTime();
    this.lastSeen.set(key, { at: this.device.now(), pause });
    this.companySince = Math.min(this.companySince, this.device.now());
  }

  private isRecent(sign: Sign | undefined, most = Infinity): boolean {
    return !!sign && Math.abs(this.device.now() - sign.at) < Math.min(ABSENT_AFTER_MS + sign.pause, most);
  }

  private isHere(key: string): boolean {
    const { host, record } = this.device.ledger;
    const isLocalPlayer = () => record.members.some((member) => member.key === key && member.lodging);
    return key === host || this.isRecent(this.lastSeen.get(key)) || isLocalPlayer();
  }

  /** A gap in the ticks means that the device slept. */
  private noteTheTime(): void {
    const now = this.device.now();
    if (Math.abs(now - this.tickedAt) >= SLEEP_MS) this.awakeSince = now;
    this.tickedAt = now;
    if (![...this.lastSeen.values()].some((sign) => this.isRecent(sign, MAX_COMPANY_MS))) this.companySince = Infinity;
  }
}
