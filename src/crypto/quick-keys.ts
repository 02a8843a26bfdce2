/**
 * The keys of `keys.ts`, for whoever needs hundreds of them. WebCrypto gives the same bytes as tweetnacl, far sooner
 * and off the main thread. Where it is missing or lacks the curve, tweetnacl does the work.
 */
import nacl from 'tweetnacl';
import { concat, fromText, utf8 } from './bytes';
import { derive } from './derive';
import { boxFrom, signerFrom } from './keys';

/** The last byte of each curve's object identifier (RFC 8410). */
const CURVES = { X25519: 110, Ed25519: 112 };

function importSecret(curve: keyof typeof CURVES, secret: Uint8Array, use: KeyUsage): Promise<CryptoKey> {
  const pkcs8 = concat(Uint8Array.of(48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, CURVES[curve], 4, 34, 4, 32), secret);
  return crypto.subtle.importKey('pkcs8', pkcs8.slice(), curve, true, [use]);
}

/** `signerFrom(seed).key` */
export async function signingKeyOf(seed: Uint8Array): Promise<string> {
  try {
    const { x } = await crypto.subtle.exportKey('jwk', await importSecret('Ed25519', derive(seed, 'sign'), 'sign'));
    if (x) return x;
  } catch {
    // The slow way follows.
  }
  return signerFrom(seed).key;
}

type Hash = (out: Uint8Array, nonce: Uint8Array, key: Uint8Array, constant: Uint8Array) => void;
const { crypto_core_hsalsa20: hsalsa20 } = (nacl as unknown as { lowlevel: { crypto_core_hsalsa20: Hash } }).lowlevel;

/** `boxFrom(seed).sharedWith(other)` */
export async function sharedKeyOf(seed: Uint8Array, other: string): Promise<Uint8Array> {
  try {
    const own = await importSecret('X25519', derive(seed, 'box'), 'deriveBits');
    const theirs = await crypto.subtle.importKey('raw', fromText(other).slice(), 'X25519', false, []);
    const point = await crypto.subtle.deriveBits({ name: 'X25519', public: theirs }, own, 256);
    const key = new Uint8Array(32);
    hsalsa20(key, new Uint8Array(16), new Uint8Array(point), utf8('expand 32-byte k'));
    return key;
  } catch {
    return boxFrom(seed).sharedWith(other);
  }
}
