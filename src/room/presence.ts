import * as v from 'valibot';
import { concat, fromText, randomBytes, toJson, toText } from '../crypto/bytes';
import { derive } from '../crypto/derive';
import { isAuthentic, readEnvelope, signEnvelopeSoon } from '../crypto/envelope';
import { boxFrom } from '../crypto/keys';
import { open, seal } from '../crypto/seal';
import { SeatSchema } from '../engine/core';
import type { Device } from './device';
import { Count, decode, Key, Time } from './wire/fields';

const PULSE = 1;
const ROLL = 2;
const PULSE_BYTES = 160;
const BEAT_MS = 3000;
export const ABSENT_AFTER_MS = 10_000;
/** A hidden tab may get only one tick a minute, and is still awake. */
export const SLEEP_MS = 70_000;
const MOST_MASKS = 256;
/** Each unknown mask costs a key exchange, so no more than these are tried between two rolls. */
const MOST_TRIES = 64;

const PulseSchema = v.object({ key: Key, proof: Key, beat: Count });
/**
 * `members` are places in the roster. A seated player is listed only by the seats that they speak for. `order` is `at`,
 * but that it goes on rising when the host's clock is put back.
 */
const RollSchema = v.object({
  roll: v.string(),
  at: Time,
  order: v.optional(Time),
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
  hear(message: Uint8Array): Promise<void>;
}

type Shout = (message: Uint8Array) => void;

/**
 * Guests tell only the host that they are here, from behind a throwaway key, and the host tells everyone. So no guest
 * can link a device to the seats that it speaks for.
 */
export class GuestPresence implements Presence {
  skew = 0;
  private readonly mask = boxFrom(randomBytes(32));
  private beats = 0;
  private beatAt = -Infinity;
  private heard = { roll: NOBODY, order: 0, when: -Infinity, from: '' };

  constructor(
    private readonly device: Device,
    private readonly clock: () => number,
    private readonly shout: Shout,
  ) {}

  get hostOnline(): boolean {
    return Math.abs(this.clock() - this.heard.when) < ABSENT_AFTER_MS;
  }

  get roll(): Roll {
    return this.hostOnline ? this.heard.roll : NOBODY;
  }

  async beat(now = false): Promise<void> {
    const { ledger, signer, box } = this.device;
    const host = ledger.record.members.find(({ key }) => key === ledger.host);
    if (!host || (!now && Math.abs(this.clock() - this.beatAt) < BEAT_MS)) return;
    this.beatAt = this.clock();
    await Promise.all([box.prepare(host.box), this.mask.prepare(host.box)]);
    const proof = toText(derive(box.sharedWith(host.box), 'pulse', this.mask.key));
    const pulse = toJson({ key: signer.key, proof, beat: this.beats++ });
    const sealed = seal(this.mask.sharedWith(host.box), pulse, PULSE_BYTES);
    this.shout(concat(Uint8Array.of(PULSE), fromText(this.mask.key), sealed));
  }

  async hear(message: Uint8Array): Promise<void> {
    const { host, room } = this.device.ledger;
    const when = this.clock();
    const envelope = message[0] === ROLL ? readEnvelope(message.subarray(1)) : null;
    const roll = envelope?.signer === host ? decode(RollSchema, envelope.body) : null;
    if (!envelope || roll?.roll !== room || !(await isAuthentic(envelope))) return;
    // An older roll is a replay, unless the host has been silent: then its clock was put back.
    const isSameClock = this.hostOnline && this.heard.from === host;
    const { order = roll.at } = roll;
    if (order < this.heard.order && isSameClock) return;
    // A roll can only be late, so the one that came quickest is the best measure of the host's clock.
    const skew = roll.at - when;
    if (!isSameClock || skew > this.skew || skew < this.skew - BEAT_MS) this.skew = skew;
    this.heard = { roll, order, when, from: host };
  }
}

export class HostPresence implements Presence {
  readonly hostOnline = true;
  readonly skew = 0;
  roll = NOBODY;
  private readonly lastSeen = new Map<string, number>();
  private readonly lastBeats = new Map<string, number>();
  private tries = 0;
  private calledAt = -Infinity;
  private order = 0;
  private tickedAt = -Infinity;
  private awakeSince = Infinity;
  private companySince = Infinity;

  constructor(
    private readonly device: Device,
    private readonly shout: Shout,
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
    const { ledger, signer } = this.device;
    const at = this.device.now();
    const speakers = this.speakers();
    const seated = speakers.length > 0 ? (ledger.record.rounds.at(-1)?.holders ?? []) : [];
    const roll = {
      members: ledger.record.members.flatMap(({ key }, place) =>
        this.isHere(key) && !seated.some((seat) => seat.key === key) ? place : [],
      ),
      seats: speakers.flatMap((key, seat) => (key && this.isHere(key) ? seat : [])),
    };
    if (!now && Math.abs(at - this.calledAt) < BEAT_MS && JSON.stringify(roll) === JSON.stringify(this.roll)) return;
    this.roll = roll;
    this.calledAt = at;
    this.order = Math.max(this.order + 1, at);
    this.tries = 0;
    const { bytes } = await signEnvelopeSoon(signer, toJson({ roll: ledger.room, at, order: this.order, ...roll }));
    this.shout(concat(Uint8Array.of(ROLL), bytes));
  }

  hear(message: Uint8Array): Promise<void> {
    if (message[0] === PULSE && message.length > 33)
      this.notePulse(toText(message.subarray(1, 33)), message.subarray(33));
    return Promise.resolve();
  }

  private notePulse(mask: string, sealed: Uint8Array): void {
    const { box, ledger } = this.device;
    if (!this.lastBeats.has(mask) && ++this.tries > MOST_TRIES) return;
    const pulse = decode(PulseSchema, open(box.sharedWith(mask), sealed));
    const member = ledger.record.members.find(({ key }) => key === pulse?.key);
    if (!pulse || !member || pulse.beat <= (this.lastBeats.get(mask) ?? -1)) return;
    if (pulse.proof !== toText(derive(box.sharedWith(member.box), 'pulse', mask))) return;
    this.noteTheTime();
    if (this.lastBeats.size >= MOST_MASKS) this.lastBeats.clear();
    this.lastBeats.set(mask, pulse.beat);
    this.lastSeen.set(member.key, this.device.now());
    this.companySince = Math.min(this.companySince, this.device.now());
  }

  private isHere(key: string): boolean {
    const since = this.device.now() - (this.lastSeen.get(key) ?? -Infinity);
    const { host, record } = this.device.ledger;
    const isLodger = () => record.members.some((member) => member.key === key && member.lodging);
    return key === host || Math.abs(since) < ABSENT_AFTER_MS || isLodger();
  }

  /** A gap in the ticks means that the device slept. */
  private noteTheTime(): void {
    const now = this.device.now();
    if (Math.abs(now - this.tickedAt) >= SLEEP_MS) this.awakeSince = now;
    this.tickedAt = now;
    if (![...this.lastSeen.keys()].some((key) => this.isHere(key))) this.companySince = Infinity;
  }
}
