// Stand-ins for tests of many mail events on the fake clock.
import { createHash, createPublicKey, randomBytes, verify as verifyNow } from 'node:crypto';

/** A true check, but on this thread: the fake clock would run on while WebCrypto worked on another. */
export async function verify(message, signature, key) {
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(key).toString('base64url') };
  return verifyNow(null, message, createPublicKey({ key: jwk, format: 'jwk' }), signature);
}

export const generateSecretKey = () => randomBytes(32);

/** Signing would take most of a test's time, and relays in memory check no signature. */
export const finalizeEvent = (template, key) => ({
  ...template,
  id: randomBytes(32).toString('hex'),
  pubkey: createHash('sha256').update(key).digest('hex'),
  sig: '0'.repeat(128),
});
