// The baseline for verifying: tweetnacl alone.
import nacl from 'tweetnacl';
import { fromBase64Url } from '../../../src/crypto/bytes';

declare global {
  /** The milliseconds that it takes to check these envelopes' signatures. */
  var timeNacl: (envelopes: string[]) => number;
}

const isSigned = (bytes: Uint8Array) =>
  nacl.sign.detached.verify(bytes.subarray(0, -64), bytes.subarray(-64), bytes.subarray(1, 33));

globalThis.timeNacl = (texts) => {
  const envelopes = texts.map(fromBase64Url);
  // Warms the compiler, whose work would otherwise be scaled up with the sample.
  envelopes.slice(0, 20).forEach(isSigned);
  const start = performance.now();
  if (!envelopes.every(isSigned)) throw new Error('A signature does not hold');
  return performance.now() - start;
};
