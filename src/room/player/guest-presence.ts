import { concat, fromBase64Url, randomBytes, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { isAuthentic, readEnvelope } from '../../crypto/envelope';
import { boxFrom } from '../../crypto/keys';
import { seal } from '../../crypto/seal';
import type { Device } from '../device/device';
import { ABSENT_AFTER_MS, HEARTBEAT_MS, NOBODY, type Broadcast, type Presence } from '../device/presence';
import { decode } from '../wire/fields';
import {
  ANSWER,
  answerTo,
  PING,
  PRESENCE_LIST,
  PresenceListSchema,
  TOKEN,
  TOKEN_BYTES,
  tokenBefore,
  TOKENS,
  type Online,
} from '../wire/presence';

const PING_BYTES = 160;
/** A presence list whose time is further than this from the expected one may be an old one, replayed. */
const PLAUSIBLE_MS = 5000;

/** The host's latest presence list. Each token that follows it updates `at` and `token`. */
interface Latest {
  online: Online;
  from: string;
  order: number;
  at: number;
  token: string | undefined;
}

/**
 * A guest's side of presence: it tells the host that it is here, and learns from the host who else is, and what time it
 * is. Only the host can tell whose a heartbeat is, so no guest can link a device to the seats that it speaks for. A
 * guest that is following the host's tokens just answers them. Any other sends pings, which make the host send full
 * lists.
 */
export class GuestPresence implements Presence {
  skew = 0;
  private readonly oneTimeKey = boxFrom(randomBytes(32));
  private pingsSent = 0;
  private heartbeatAt = -Infinity;
  private latest: Latest | undefined;
  /** The last heartbeat from the host that this device believed. */
  private heard = { online: NOBODY, when: -Infinity, pause: 0, from: '' };
  private doubted: { skew: number; when: number } | undefined;
  private answered: string | undefined;
  /** Whether a token has come that doesn't belong to the latest list. */
  private hasMissedList = false;

  constructor(
    private readonly device: Device,
    private readonly clock: () => number,
    private readonly broadcast: Broadcast,
  ) {}

  get hostOnline(): boolean {
    return Math.abs(this.clock() - this.heard.when) < ABSENT_AFTER_MS + this.heard.pause;
  }

  get online(): Online {
    return this.hostOnline ? this.heard.online : NOBODY;
  }

  async heartbeat(now = false): Promise<void> {
    const { ledger, signer, box } = this.device;
    const host = ledger.record.members.find(({ key }) => key === ledger.host);
    if (!host || (!now && Math.abs(this.clock() - this.heartbeatAt) < HEARTBEAT_MS)) return;
    const token = this.tokenToAnswer();
    if (token && token === this.answered && !now) return;
    this.heartbeatAt = this.clock();
    this.answered = token;
    await Promise.all([box.prepare(host.box), this.oneTimeKey.prepare(host.box)]);
    if (token) return this.broadcast(concat(Uint8Array.of(ANSWER), answerTo(token, box.sharedWith(host.box))));
    const proof = toBase64Url(derive(box.sharedWith(host.box), 'pulse', this.oneTimeKey.key));
    const ping = toJson({ key: signer.key, proof, beat: this.pingsSent++ });
    const sealed = seal(this.oneTimeKey.sharedWith(host.box), ping, PING_BYTES);
    this.broadcast(concat(Uint8Array.of(PING), fromBase64Url(this.oneTimeKey.key), sealed));
  }

  async hear(message: Uint8Array, pause = 0): Promise<void> {
    const when = this.clock();
    const rest = message.subarray(1);
    const latest = message[0] === PRESENCE_LIST ? await this.readList(rest) : message[0] === TOKEN && this.follow(rest);
    if (!latest) return;
    const isSameClock = this.hostOnline && this.heard.from === latest.from;
    // An older list is a replay, unless the host has been silent, in which case its clock may have been set back.
    if (message[0] === PRESENCE_LIST && isSameClock && latest.order <= (this.latest?.order ?? 0)) return;
    this.latest = latest;
    this.hasMissedList = false;
    const skew = latest.at - when;
    if (!isSameClock && !this.isCredible(skew, when)) return;
    // The network can only delay a heartbeat, so the fastest one is the best measure of the host's clock.
    if (!isSameClock || skew > this.skew || skew < this.skew - HEARTBEAT_MS) this.skew = skew;
    this.heard = { online: latest.online, when, pause, from: latest.from };
    this.doubted = undefined;
  }

  /**
   * The token to answer, or undefined to send a ping. Relays drop most broadcasts, so a guest that hears through one
   * always pings.
   */
  private tokenToAnswer(): string | undefined {
    const { when, pause, from } = this.heard;
    const isFollowing = Math.abs(this.clock() - when) <= 2 * HEARTBEAT_MS && pause === 0 && !this.hasMissedList;
    return isFollowing && from === this.device.ledger.host ? this.latest?.token : undefined;
  }

  private async readList(bytes: Uint8Array): Promise<Latest | null> {
    const { host, room } = this.device.ledger;
    const envelope = readEnvelope(bytes);
    const list = envelope?.signer === host ? decode(PresenceListSchema, envelope.body) : null;
    if (!envelope || list?.roll !== room || !(await isAuthentic(envelope))) return null;
    return { online: list, from: host, order: list.order ?? list.at, at: list.at, token: list.anchor };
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
    this.hasMissedList = true;
    return null;
  }

  /**
   * An unexpected time is believed only once a later heartbeat shows that clock running, which a burst of replayed
   * lists doesn't.
   */
  private isCredible(skew: number, when: number): boolean {
    if (Math.abs(skew - this.skew) < PLAUSIBLE_MS) return true;
    const { doubted } = this;
    const waited = when - (doubted?.when ?? when);
    if (doubted && Math.abs(skew - doubted.skew) <= Math.min(waited / 2, HEARTBEAT_MS)) return waited >= 1000;
    this.doubted = { skew, when };
    return false;
  }
}
