/**
 * What tweetnacl does with secret keys, done by WebCrypto: the same bytes, a hundred times faster and off the main
 * thread. Each function rejects where WebCrypto is missing (plain http) or lacks the curve.
 */
import nacl from 'tweetnacl';
import { concat, utf8 } from './bytes';

/** The last byte of each curve's object identifier (RFC 8410). */
const CURVES = { X25519: 110, Ed25519: 112 };

async function importSecret(curve: keyof typeof CURVES, secret: Uint8Array, use: KeyUsage): Promise<CryptoKey> {
  // WebCrypto takes no raw secret key, so the 32 bytes go after the fixed DER header of a PKCS #8 structure.
  const pkcs8 = concat(Uint8Array.of(48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, CURVES[curve], 4, 34, 4, 32), secret);
  return crypto.subtle.importKey('pkcs8', pkcs8.slice(), curve, true, [use]);
}

export const importSigningSeed = (seed: Uint8Array) => importSecret('Ed25519', seed, 'sign');

export const importBoxSecret = (secret: Uint8Array) => importSecret('X25519', secret, 'deriveBits');

export const signWith = async (key: CryptoKey, message: Uint8Array) =>
  new Uint8Array(await crypto.subtle.sign('Ed25519', key, message.slice()));

/** In base64url. */
export async function publicKeyOf(key: CryptoKey): Promise<string> {
  const { x } = await crypto.subtle.exportKey('jwk', key);
  if (!x) throw new TypeError('WebCrypto gave no public key');
  return x;
}

// NaCl hashes the X25519 result with HSalsa20. tweetnacl exports that only in `lowlevel`, which has no typings.
type Hash = (out: Uint8Array, nonce: Uint8Array, key: Uint8Array, constant: Uint8Array) => void;
const { crypto_core_hsalsa20: hsalsa20 } = (nacl as unknown as { lowlevel: { crypto_core_hsalsa20: Hash } }).lowlevel;

/** Gives the same key as `nacl.box.before`. */
export async function computeSharedKey(theirs: Uint8Array, secret: Uint8Array): Promise<Uint8Array> {
  const own = await importBoxSecret(secret);
  const other = await crypto.subtle.importKey('raw', theirs.slice(), 'X25519', false, []);
  const point = await crypto.subtle.deriveBits({ name: 'X25519', public: other }, own, 256);
  const key = new Uint8Array(32);
  hsalsa20(key, new Uint8Array(16), new Uint8Array(point), utf8('expand 32-byte k'));
  return key;
}
