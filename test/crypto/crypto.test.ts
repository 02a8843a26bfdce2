import { createHmac } from 'node:crypto';
import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, hexToBytes, numberToBytesLE } from '@noble/curves/utils.js';
import nacl from 'tweetnacl';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { concat, fromBase64Url, randomBytes, utf8 } from '../../src/crypto/bytes';
import { derive } from '../../src/crypto/derive';
import { seededDice } from '../../src/crypto/dice';
import { isAuthentic, readEnvelope, signEnvelope } from '../../src/crypto/envelope';
import { boxFrom, sharedKeyOf, signerFrom, signingKeyOf } from '../../src/crypto/keys';
import { noise, open, seal } from '../../src/crypto/seal';
import { verify } from '../../src/crypto/verify';

const seed = (n) => new Uint8Array(32).fill(n);

test('a derived key is the HMAC of its labelled purpose', () => {
  const expected = createHmac('sha256', seed(1)).update('["nightwood/1","seat",3,"x"]').digest();
  expect(derive(seed(1), 'seat', 3, 'x')).toEqual(new Uint8Array(expected));
});

test('dice repeat for one seed, differ for another, and favour no face', () => {
  const rolls = (n, faces, count) => {
    const dice = seededDice(seed(n));
    return Array.from({ length: count }, () => dice.roll(faces));
  };
  expect(rolls(1, 100, 10)).toMatchInlineSnapshot(`
    [
      5,
      91,
      11,
      26,
      30,
      5,
      13,
      59,
      27,
      16,
    ]
  `);
  expect(rolls(2, 100, 10)).not.toEqual(rolls(1, 100, 10));
  // With this many faces, a plain remainder would put half of all rolls in the lowest third.
  const low = rolls(3, 3 * 2 ** 30, 6000).filter((face) => face < 2 ** 30).length;
  expect(Math.abs(low - 2000)).toBeLessThan(150);
});

test('a sealed message has its padded size, and opens only whole and under its key', () => {
  const key = boxFrom(seed(1)).sharedWith(boxFrom(seed(2)).key);
  const same = boxFrom(seed(2)).sharedWith(boxFrom(seed(1)).key);
  for (const message of [new Uint8Array(), Uint8Array.of(0x80, 0, 0), new Uint8Array(63).fill(9)]) {
    const sealed = seal(key, message, 64);
    expect(sealed).toHaveLength(noise(64).length);
    expect(open(same, sealed)).toEqual(message);
    expect(open(seed(3), sealed)).toBeNull();
    expect(open(key, sealed.subarray(0, -1))).toBeNull();
  }
  expect(open(key, new Uint8Array(3))).toBeNull();
  expect(() => seal(key, new Uint8Array(64), 64)).toThrow(RangeError);
});

describe.each(['WebCrypto', 'tweetnacl'])('verifying with %s', (verifier) => {
  const signer = signerFrom(seed(1));
  const message = utf8('the wolves are asleep');
  const check = (...job) => {
    if (verifier === 'tweetnacl') vi.stubGlobal('crypto', {});
    return job.length === 1 ? isAuthentic(job[0]) : verify(...job);
  };
  afterEach(() => vi.unstubAllGlobals());

  test('an envelope is authentic until any part of it changes', async () => {
    const envelope = signEnvelope(signer, message);
    expect(await check(envelope)).toBe(true);
    for (const at of [1, 40, envelope.bytes.length - 40, envelope.bytes.length - 2]) {
      expect(await check(readEnvelope(envelope.bytes.map((byte, i) => (i === at ? byte ^ 1 : byte))))).toBe(false);
    }
  });

  test('a malleated signature is refused, though tweetnacl alone takes it', async () => {
    const signature = signer.sign(message);
    const s = bytesToNumberLE(signature.subarray(32)) + ed25519.Point.Fn.ORDER;
    const twin = concat(signature.subarray(0, 32), numberToBytesLE(s, 32));
    expect(nacl.sign.detached.verify(message, twin, fromBase64Url(signer.key))).toBe(true);
    expect(await check(message, twin, fromBase64Url(signer.key))).toBe(false);
  });

  test('every small-order key is refused, though anyone can sign for it', async () => {
    const signature = concat(ed25519.Point.BASE.toBytes(), numberToBytesLE(1n, 32));
    for (const key of ED25519_TORSION_SUBGROUP.map(hexToBytes)) {
      const forged = Array.from({ length: 99 }, (_, i) => Uint8Array.of(i)).find((candidate) =>
        nacl.sign.detached.verify(candidate, signature, key),
      );
      expect(forged).toBeDefined();
      expect(await check(forged, signature, key)).toBe(false);
    }
  });
});

test('WebCrypto gives the keys and signatures that tweetnacl does, and tweetnacl stands in where there is none', async () => {
  const [seed, other] = [randomBytes(32), boxFrom(randomBytes(32)).key];
  const due = [signerFrom(seed).key, signerFrom(seed).sign(seed), boxFrom(seed).sharedWith(other)];
  const quick = () =>
    Promise.all([signingKeyOf(seed), signerFrom(seed, due[0]).signAsync(seed), sharedKeyOf(seed, other)]);
  const slowWays = [vi.spyOn(nacl.sign.keyPair, 'fromSeed'), vi.spyOn(nacl.box, 'before')];
  expect(await quick()).toEqual(due);
  expect(slowWays.flatMap(({ mock }) => mock.calls)).toEqual([]);
  vi.spyOn(crypto.subtle, 'importKey').mockRejectedValue(new Error('No such curve'));
  expect(await quick()).toEqual(due);
  vi.restoreAllMocks();
});

test('a prepared box needs no tweetnacl, and one that could not be prepared still works', async () => {
  const other = boxFrom(seed(2)).key;
  const keysOf = (box) => [box.key, box.sharedWith(other)];
  const due = keysOf(boxFrom(seed(1)));
  const [quick, slow] = [boxFrom(seed(1)), boxFrom(seed(1))];
  const slowWays = [vi.spyOn(nacl.box.keyPair, 'fromSecretKey'), vi.spyOn(nacl.box, 'before')];
  await quick.prepare(other, 'no key');
  expect(keysOf(quick)).toEqual(due);
  expect(slowWays.flatMap(({ mock }) => mock.calls)).toEqual([]);
  vi.spyOn(crypto.subtle, 'importKey').mockRejectedValue(new Error('No such curve'));
  await slow.prepare(other);
  expect(keysOf(slow)).toEqual(due);
  vi.restoreAllMocks();
});

test('a second spelling of bytes is refused, also where the browser’s own decoder forgives it', () => {
  const { fromBase64 } = Uint8Array;
  onTestFinished(() => void (Uint8Array.fromBase64 = fromBase64));
  for (const native of [undefined, (text) => new Uint8Array(Buffer.from(text, 'base64url'))]) {
    Uint8Array.fromBase64 = native;
    expect(fromBase64Url('AQ')).toEqual(Uint8Array.of(1));
    for (const other of ['AR', 'AQ==', 'A Q']) expect(() => fromBase64Url(other)).toThrow();
  }
});
