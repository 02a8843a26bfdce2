import * as v from 'valibot';
import { fromJson, fromText, toJson, toText } from '../../crypto/bytes';
import { open, paddedSize, seal } from '../../crypto/seal';
import { LIMITS } from '../limits';
import { PeerId, PeerIds } from '../link/messages';

export const LONGEST_SDP = 16_000;
const LONGEST_CONTENT = 64 * 1024;

/** A hello, and one for each peer. */
export const MOST_SIGNALS = LIMITS.peers + 1;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const description = { to: PeerId, attempt: Count, sdp: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SDP)) };

const Signal = v.variant('type', [
  // "I am here, and need no link to those in `known`." An eager one also asks its hearers to stop backing off.
  v.object({ type: v.literal('hello'), known: PeerIds, eager: v.boolean() }),
  v.object({ type: v.literal('offer'), ...description }),
  v.object({ type: v.literal('answer'), ...description }),
]);
/** `serial` orders one sender's packets, so that no clock has to. */
const Packet = v.object({
  version: v.literal(1),
  from: PeerId,
  serial: Count,
  signals: v.pipe(v.array(Signal), v.maxLength(MOST_SIGNALS)),
});

export type Signal = v.InferOutput<typeof Signal>;
export type Packet = v.InferOutput<typeof Packet>;

export function sealPacket(key: Uint8Array, packet: Packet): string {
  const bytes = toJson(packet);
  return toText(seal(key, bytes, paddedSize(bytes.length, 256)));
}

export function openPacket(key: Uint8Array, content: string): Packet | null {
  try {
    const bytes = content.length <= LONGEST_CONTENT ? open(key, fromText(content)) : null;
    return bytes && v.parse(Packet, fromJson(bytes), { abortEarly: true });
  } catch {
    return null;
  }
}
