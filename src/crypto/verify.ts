import QuickLRU from 'quick-lru';
import { toBase64Url } from './bytes';
import { verifyWithNacl } from './verify-nacl';

// Ed25519's field prime and group order (RFC 8032), and the y coordinates of its points of small order.
const P = 2n ** 255n - 19n;
const L = 2n ** 252n + 27742317777372353535851937790883648493n;
const ORDER_8_Y = 2707385501144840649318225287225658788936804267575313519463743609750303402022n;
const SMALL_ORDER_YS = [0n, 1n, P - 1n, ORDER_8_Y, P - ORDER_8_Y];

const littleEndian = (bytes: Uint8Array) => bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);

function isAcceptablePoint(point: Uint8Array): boolean {
  const y = BigInt.asUintN(255, littleEndian(point));
  return y < P && !SMALL_ORDER_YS.includes(y);
}

/** Refuses what Ed25519 libraries disagree on, so that every device accepts the same entries. */
function isCanonical(signature: Uint8Array, key: Uint8Array): boolean {
  return (
    signature.length === 64 &&
    key.length === 32 &&
    littleEndian(signature.subarray(32)) < L &&
    isAcceptablePoint(signature.subarray(0, 32)) &&
    isAcceptablePoint(key)
  );
}

const importedKeys = new QuickLRU<string, Promise<CryptoKey>>({ maxSize: 512 });

/** Rejects where WebCrypto is missing (plain http) or has no Ed25519. */
async function verifyWithWebCrypto(message: Uint8Array, signature: Uint8Array, key: Uint8Array): Promise<boolean> {
  const name = toBase64Url(key);
  const cryptoKey = importedKeys.get(name) ?? crypto.subtle.importKey('raw', key.slice(), 'Ed25519', false, ['verify']);
  importedKeys.set(name, cryptoKey);
  return crypto.subtle.verify('Ed25519', await cryptoKey, signature.slice(), message.slice());
}

export async function verify(message: Uint8Array, signature: Uint8Array, key: Uint8Array): Promise<boolean> {
  if (!isCanonical(signature, key)) return false;
  return verifyWithWebCrypto(message, signature, key).catch(() => verifyWithNacl(message, signature, key));
}
