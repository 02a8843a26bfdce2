import QuickLRU from 'quick-lru';
import * as v from 'valibot';
import { concat, fromBase64Url, randomBytes, toJson, toBase64Url } from '../../crypto/bytes';
import { derive, hash } from '../../crypto/derive';
import { isAuthentic, readEnvelope, signEnvelopeAsync } from '../../crypto/envelope';
import { boxFrom } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import { SeatSchema } from '../../engine/core';
import type { Device } from './device';
import { Count, decode, Key, Time } from '../wire/fields';

const PULSE = 1;
const ROLL = 2;
/** The short forms, for as long as nothing changes. An app of format 1 knows neither. */
const TOKEN = 3;
const ANSWER = 4;
const PULSE_BYTES = 160;
const TOKEN_BYTES = 16;
const ANSWER_BYTES = 12;
/** A roll has a token for each second after it, up to so many. */
const TOKENS = 120;
const BEAT_MS = 3000;
export const ABSENT_AFTER_MS = 10_000;
/** A hidden tab may get only one tick a minute, and is still awake. */
export const SLEEP_MS = 70_000;
const MAX_MASKS = 256;
/** Each unknown mask costs a key exchange, so no more than these are tried between two rolls. */
const MAX_TRIES = 64;
/** So many of the latest tokens may be answered. */
const MAX_QUESTIONS = 8;
/** A roll that is further than this from the time that we expected may be an old one, replayed. */
const PLAUSIBLE_MS = 5000;
/** The longest that a guest's pulse shows the host to be in touch, however seldom that guest is heard. */
const MAX_COMPANY_MS = 30_000;

const PulseSchema = v.object({ key: Key, proof: Key, beat: Count });
/**
 * `members` are places in the roster. A seated player is listed only by the seats that they speak for. `order` is `at`,
 * but that it goes on rising when the host's clock is put back. `anchor` is the end of a hash chain of tokens.
 */
const RollSchema = v.object({
  roll: v.string(),
  at: Time,
  order: v.optional(Time),
  anchor: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{22}$/))),
  members: v.array(Count),
  seats: v.array(SeatSchema),
});
export type Roll = Pick<v.InferOutput<typeof RollSchema>, 'members' | 'seats'>;

const NOBODY: Roll = { members: [], seats: [] };

/** What a device knows of who is online. */
export interface Presence {
  readonly roll: Roll;
  readonly hostOnline: boolean;
  /** What to add to this device's clock to get the host's. */
  readonly skew: number;
  /** Sends a sign of life if one is due, or `now` whatever the time. */
  beat(now?: boolean): Promise<void>;
  /** `pause` is how much longer than usual the sender may now be silent. */
  hear(message: Uint8Array, pause?: number): Promise<void>;
}

type Broadcast = (message: Uint8Array) => void;

/** The token for the second before. Only the host can go the other way. */
const tokenBefore = (token: Uint8Array) => hash(token).subarray(0, TOKEN_BYTES);

/** Only the host and one member can work it out, and nobody else can tell two of them to be the same member's. */
const answerTo = (token: string, sharedKey: Uint8Array) => derive(sharedKey, 'answer', token).subarray(0, ANSWER_BYTES);

/** The host's latest roll, as far as its tokens have carried it. */
interface Latest {
  roll: Roll;
  from: string;
  order: number;
  at: number;
  token: string | undefined;
}

/**
 * Guests tell only the host that they are here, from behind a throwaway key, and the host tells everyone. So no guest
 * can link a device to the seats that it speaks for. A guest that follows the host's tokens only answers them. Any
 * other sends whole pulses, and is sent whole rolls.
 */
export class GuestPresence implements Presence {
  skew = 0;
  private readonly mask = boxFrom(randomBytes(32));
  private beats = 0;
  private beatAt = -Infinity;
  private latest: Latest | undefined;
  /** The last sign of the host that was believed. */
  private heard = { roll: NOBODY, when: -Infinity, pause: 0, from: '' };
  private doubted: { skew: number; when: number } | undefined;
  private answered: string | undefined;
  /** Whether a token has come that doesn't follow from the latest roll. */
  private hasMissedRoll = false;

  constructor(
    private readonly device: Device,
    private readonly clock: () => number,
    private readonly broadcast: Broadcast,
  ) {}

  get hostOnline(): boolean {
    return Math.abs(this.clock() - this.heard.when) < ABSENT_AFTER_MS + this.heard.pause;
  }

  get roll(): Roll {
    return this.hostOnline ? this.heard.roll : NOBODY;
  }

  async beat(now = false): Promise<void> {
    const { ledger, signer, box } = this.device;
    const host = ledger.record.members.find(({ key }) => key === ledger.host);
    if (!host || (!now && Math.abs(this.clock() - this.beatAt) < BEAT_MS)) return;
    const token = this.tokenToAnswer();
    if (token && token === this.answered && !now) return;
    this.beatAt = this.clock();
    this.answered = token;
    await Promise.all([box.prepare(host.box), this.mask.prepare(host.box)]);
    if (token) return this.broadcast(concat(Uint8Array.of(ANSWER), answerTo(token, box.sharedWith(host.box))));
    const proof = toBase64Url(derive(box.sharedWith(host.box), 'pulse', this.mask.key));
    const pulse = toJson({ key: signer.key, proof, beat: this.beats++ });
    const sealed = seal(this.mask.sharedWith(host.box), pulse, PULSE_BYTES);
    this.broadcast(concat(Uint8Array.of(PULSE), fromBase64Url(this.mask.key), sealed));
  }

  async hear(message: Uint8Array, pause = 0): Promise<void> {
    const when = this.clock();
    const rest = message.subarray(1);
    const latest = message[0] === ROLL ? await this.readRoll(rest) : message[0] === TOKEN && this.follow(rest);
    if (!latest) return;
    const isSameClock = this.hostOnline && this.heard.from === latest.from;
    // An older roll is a replay, unless the host has been silent: then its clock was put back.
    if (message[0] === ROLL && isSameClock && latest.order <= (this.latest?.order ?? 0)) return;
    this.latest = latest;
    this.hasMissedRoll = false;
    const skew = latest.at - when;
    if (!isSameClock && !this.isCredible(skew, when)) return;
    // A roll can only be late, so the one that came quickest is the best measure of the host's clock.
    if (!isSameClock || skew > this.skew || skew < this.skew - BEAT_MS) this.skew = skew;
    this.heard = { roll: latest.roll, when, pause, from: latest.from };
    this.doubted = undefined;
  }

  /** Through a relay most broadcasts are left out, so there a pulse has to stand on its own. */
  private tokenToAnswer(): string | undefined {
    const { when, pause, from } = this.heard;
    const isFollowing = Math.abs(this.clock() - when) <= 2 * BEAT_MS && pause === 0 && !this.hasMissedRoll;
    return isFollowing && from === this.device.ledger.host ? this.latest?.token : undefined;
  }

  private async readRoll(bytes: Uint8Array): Promise<Latest | null> {
    const { host, room } = this.device.ledger;
    const envelope = readEnvelope(bytes);
    const roll = envelope?.signer === host ? decode(RollSchema, envelope.body) : null;
    if (!envelope || roll?.roll !== room || !(await isAuthentic(envelope))) return null;
    return { roll, from: host, order: roll.order ?? roll.at, at: roll.at, token: roll.anchor };
  }

  private follow(token: Uint8Array): Latest | null {
    const { latest } = this;
    if (token.length !== TOKEN_BYTES || toBase64Url(token) === latest?.token) return null;
    if (latest?.token && latest.from === this.device.ledger.host) {
      for (let seconds = 1, earlier = token; seconds <= TOKENS; seconds++) {
        earlier = tokenBefore(earlier);
        if (toBase64Url(earlier) === latest.token)
          return { ...latest, at: latest.at + seconds * 1000, token: toBase64Url(token) };
      }
    }
    this.hasMissedRoll = true;
    return null;
  }

  /** An unexpected time is believed once the host's clock has been seen to run, which in a heap of old rolls it doesn't. */
  private isCredible(skew: number, when: number): boolean {
    if (Math.abs(skew - this.skew) < PLAUSIBLE_MS) return true;
    const { doubted } = this;
    const waited = when - (doubted?.when ?? when);
    if (doubted && Math.abs(skew - doubted.skew) <= Math.min(waited / 2, BEAT_MS)) return waited >= 1000;
    this.doubted = { skew, when };
    return false;
  }
}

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
