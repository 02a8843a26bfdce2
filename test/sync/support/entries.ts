import { createPrivateKey, createPublicKey, randomBytes, sign } from 'node:crypto';
import { signEnvelope } from '../../../src/crypto/envelope';

// Node signs a hundred times faster than tweetnacl, which matters for rooms of thousands of entries.
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const key = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, randomBytes(32)]), format: 'der', type: 'pkcs8' });
const signer = { key: createPublicKey(key).export({ format: 'jwk' }).x, sign: (message) => sign(null, message, key) };

/** A new, validly signed entry with `size` random bytes for a body. */
export const entry = (size = 100) => signEnvelope(signer, randomBytes(size));

export const entries = (count, size = 100) => Array.from({ length: count }, () => entry(size));

/** The same entry under a signature that doesn't hold. */
export const forged = (genuine) => ({
  ...genuine,
  bytes: genuine.bytes.map((byte, i, { length }) => (i === length - 20 ? byte ^ 1 : byte)),
});

export const idsOf = (list) => list.map(({ id }) => id).sort();

/** An admission with no budgets, for entries that are no room's. */
export const admissionFor = (admits = (_entry) => true) => ({
  judge: (each) => (admits(each) ? 'now' : 'never'),
  ration: (all) => all,
  version: () => 0,
});
