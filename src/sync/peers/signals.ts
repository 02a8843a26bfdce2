import * as v from 'valibot';
import { fromJson, fromBase64Url, toJson, toBase64Url } from '../../crypto/bytes';
import { open, paddedSize, seal } from '../../crypto/seal';
import { LIMITS } from '../limits';
import { PeerId, PeerIds } from '../mesh/messages';

export const LONGEST_SDP = 16_000;
const LONGEST_CONTENT = 64 * 1024;

/** The most signals in a packet: a hello, and one for each peer. */
export const MAX_SIGNALS = LIMITS.peers + 1;

/** Stands for the addressee of a hello, and for the peer of its offer. */
export const EVERYONE = '';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const description = { attempt: Count, sdp: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SDP)) };

/**
 * "I am here, and need no connection to those in `known`." An eager one also asks its receivers to stop backing off.
 */
const Hello = v.object({
  type: v.literal('hello'),
  known: PeerIds,
  eager: v.boolean(),
  /** Whether the sender is the hub. An app of format 1 leaves this out, and ignores it and the offer. */
  hub: v.optional(v.boolean()),
  /** For any one device to answer. Those in `tried` have done so before, and no connection came of it. */
  offer: v.optional(v.object({ ...description, tried: PeerIds })),
});
const Description = v.object({ type: v.picklist(['offer', 'answer']), to: PeerId, ...description });

const Signal = v.variant('type', [Hello, Description]);
/** `serial` orders one sender's packets, so that no clock has to. */
const Packet = v.object({
  version: v.literal(1),
  from: PeerId,
  serial: Count,
  signals: v.pipe(v.array(Signal), v.maxLength(MAX_SIGNALS)),
});

export type Hello = v.InferOutput<typeof Hello>;
export type Description = v.InferOutput<typeof Description>;
export type Signal = v.InferOutput<typeof Signal>;
export type Packet = v.InferOutput<typeof Packet>;

export function sealPacket(key: Uint8Array, packet: Packet): string {
  const bytes = toJson(packet);
  return toBase64Url(seal(key, bytes, paddedSize(bytes.length, 256)));
}

export function openPacket(key: Uint8Array, content: string): Packet | null {
  try {
    const bytes = content.length <= LONGEST_CONTENT ? open(key, fromBase64Url(content)) : null;
    return bytes && v.parse(Packet, fromJson(bytes), { abortEarly: true });
  } catch {
    return null;
  }
}

/** Reads an offer or an answer that has come over a connection. */
export function readDescription(bytes: Uint8Array): Description | null {
  const result = v.safeParse(Description, fromJson(bytes), { abortEarly: true });
  return result.success ? result.output : null;
}
