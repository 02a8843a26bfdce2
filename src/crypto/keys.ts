/**
 * Signing and encryption keys, derived from a seed. tweetnacl blocks for milliseconds on each curve operation, so the
 * asynchronous functions try WebCrypto first. Both give the same bytes.
 */
import QuickLRU from 'quick-lru';
import nacl from 'tweetnacl';
import { fromBase64Url, toBase64Url } from './bytes';
import { derive } from './derive';
import { lazy } from './lazy';
import { importBoxSecret, importSigningSeed, computeSharedKey, publicKeyOf, signWith } from './web-keys';

export interface Signer {
  /** The Ed25519 public key, in base64url. */
  key: string;
  sign(message: Uint8Array): Uint8Array;
  signAsync(message: Uint8Array): Promise<Uint8Array>;
}

/** Pass the public `key` if it is already known, to save computing it. */
export function signerFrom(seed: Uint8Array, key?: string): Signer {
  const secret = derive(seed, 'sign');
  const pair = lazy(() => nacl.sign.keyPair.fromSeed(secret));
  const imported = lazy(() => importSigningSeed(secret));
  const sign = (message: Uint8Array) => nacl.sign.detached(message, pair().secretKey);
  return {
    key: key ?? toBase64Url(pair().publicKey),
    sign,
    signAsync: (message) =>
      imported()
        .then((webKey) => signWith(webKey, message))
        .catch(() => sign(message)),
  };
}

/** The asynchronous form of `signerFrom(seed).key`. */
export const signingKeyOf = (seed: Uint8Array): Promise<string> =>
  importSigningSeed(derive(seed, 'sign'))
    .then(publicKeyOf)
    .catch(() => signerFrom(seed).key);

export interface Box {
  /** The X25519 public key, in base64url. */
  readonly key: string;
  /** The key that only this box and the owner of `other` can compute. */
  sharedWith(other: string): Uint8Array;
  /** Computes `key` and the keys shared with `others` in advance, so that using them won't block. Never rejects. */
  prepare(...others: string[]): Promise<void>;
}

const MAX_SHARED_KEYS = 256;

export function boxFrom(seed: Uint8Array): Box {
  const secret = derive(seed, 'box');
  const shared = new QuickLRU<string, Uint8Array>({ maxSize: MAX_SHARED_KEYS });
  let publicKey: string | undefined;

  function remember(other: string, key: Uint8Array): Uint8Array {
    shared.set(other, key);
    return key;
  }

  async function preparePublicKey() {
    publicKey ??= await publicKeyOf(await importBoxSecret(secret));
  }

  async function prepareSharedKey(other: string) {
    if (!shared.has(other)) remember(other, await computeSharedKey(fromBase64Url(other), secret));
  }

  return {
    get key() {
      return (publicKey ??= toBase64Url(nacl.box.keyPair.fromSecretKey(secret).publicKey));
    },
    sharedWith: (other) => shared.get(other) ?? remember(other, nacl.box.before(fromBase64Url(other), secret)),
    async prepare(...others) {
      await Promise.allSettled([preparePublicKey(), ...others.map(prepareSharedKey)]);
    },
  };
}

/** The asynchronous form of `boxFrom(seed).sharedWith(other)`. */
export const sharedKeyOf = (seed: Uint8Array, other: string): Promise<Uint8Array> =>
  computeSharedKey(fromBase64Url(other), derive(seed, 'box')).catch(() => boxFrom(seed).sharedWith(other));
