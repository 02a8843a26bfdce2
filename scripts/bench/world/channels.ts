import type { DataChannel } from '../../../src/sync/mesh/message-stream';
import { decodeMessage } from '../../../src/sync/mesh/messages';
import type { ConnectionListener, Dial } from '../../../src/sync/peers/calls';
import type { Meter } from './meter';
import type { Random } from './random';
import { SECOND, type Time } from './time';

const LATENCY = 10;
const GATHERING = 150;
/** ICE, DTLS and SCTP. */
const CONNECTING = 200;
/** When a connection that finds no path is given up. */
const ICE_FAILURE = 15 * SECOND;

export interface Caller {
  meter: Meter;
  /** False on a network that keeps its clients apart. */
  isReachable: boolean;
  /** Aborted when the page goes. */
  life: AbortSignal;
}

interface End extends Caller {
  listener: ConnectionListener;
  isClosed: boolean;
  other?: End;
  receiver?: Parameters<DataChannel['listen']>[0];
}

/** Laid out as Chromium's for one data channel, with two local candidates and one from a STUN server. */
function description(random: Random, password: string, offering: boolean): string {
  const hex = (length: number) => random.bytes(length).toString('hex');
  const number = (length: number) => random.bytes(length).readUIntBE(0, length);
  const local = () => `${[4, 2, 2, 2, 6].map(hex).join('-')}.local ${number(2)} typ host`;
  const outer = `203.0.113.7 ${number(2)} typ srflx raddr 0.0.0.0 rport 0`;
  return [
    'v=0',
    `o=- ${number(4)}${number(4)} 2 IN IP4 127.0.0.1`,
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'a=extmap-allow-mixed',
    'a=msid-semantic: WMS',
    `m=application ${number(2)} UDP/DTLS/SCTP webrtc-datachannel`,
    'c=IN IP4 203.0.113.7',
    ...[local(), local(), outer].map(
      (place, i) => `a=candidate:${number(4)} 1 udp ${2113937151 - i} ${place} generation 0 network-cost 999`,
    ),
    `a=ice-ufrag:${random.bytes(3).toString('base64')}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${hex(32).toUpperCase().match(/../g)?.join(':')}`,
    `a=setup:${offering ? 'actpass' : 'active'}`,
    'a=mid:0',
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    '',
  ].join('\r\n');
}

/** The type of the message that a frame begins. */
const typeOf = (frame: Uint8Array) => decodeMessage(frame.subarray(2))?.type ?? 'rest of a message';

/** The world's WebRTC: ordered channels that open once an offer and its answer have both got through. */
export class Channels {
  /** By ICE password. */
  private readonly ends = new Map<string, End>();

  constructor(
    private readonly time: Time,
    private readonly random: Random,
  ) {}

  dialFor(caller: Caller): Dial {
    const closers = new Set<() => void>();
    caller.life.addEventListener('abort', () => closers.forEach((close) => close()));

    return (_peer, offering, listener) => {
      const end: End = { ...caller, listener, isClosed: false };
      const password = this.random.bytes(18).toString('base64');
      const describe = () =>
        this.later(end, GATHERING, () => listener.described(description(this.random, password, offering)));
      const close = () => {
        if (!closers.delete(close)) return;
        this.ends.delete(password);
        this.close(end);
      };
      this.ends.set(password, end);
      closers.add(close);
      if (offering) describe();
      let hasAccepted = false;
      return {
        close,
        accept: (sdp) => {
          if (hasAccepted) return;
          hasAccepted = true;
          const other = this.ends.get(/a=ice-pwd:(\S+)/.exec(sdp)?.[1] ?? '');
          if (!offering) describe();
          else if (other?.isReachable && end.isReachable) this.later(end, CONNECTING, () => this.join(end, other));
          this.later(end, ICE_FAILURE, () => end.other ?? close());
        },
      };
    };
  }

  private later(end: End, delay: number, run: () => unknown): void {
    this.time.after(delay, () => end.isClosed || run());
  }

  private join(one: End, other: End): void {
    if (other.isClosed) return;
    [one.other, other.other] = [other, one];
    one.listener.opened(this.channel(one, other));
    other.listener.opened(this.channel(other, one));
  }

  private channel(from: End, to: End): DataChannel {
    return {
      send: (frame) => {
        if (from.isClosed) return;
        const copy = frame.slice();
        const type = typeOf(copy);
        from.meter.add(`up peer ${type}`, copy.length);
        this.later(to, LATENCY, () => {
          to.meter.add(`down peer ${type}`, copy.length);
          to.receiver?.frame(copy);
        });
      },
      isCongested: () => false,
      listen: (receiver) => void (from.receiver = receiver),
      close: () => this.close(from),
    };
  }

  private close(end: End): void {
    if (end.isClosed) return;
    end.isClosed = true;
    this.time.after(0, () => end.life.aborted || end.listener.closed());
    const { other } = end;
    if (other) this.later(other, LATENCY, () => this.close(other));
  }
}
