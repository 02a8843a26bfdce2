/** tweetnacl takes milliseconds for each of these. Those that return a promise let WebCrypto do it, where it can. */
import QuickLRU from 'quick-lru';
import nacl from 'tweetnacl';
import { fromBase64Url, toBase64Url } from './bytes';
import { derive } from './derive';
import { lazy } from './lazy';
import { importBoxSecret, importSigningSeed, precompute, publicKeyOf, signWith } from './web-keys';

export interface Signer {
  /** The Ed25519 public key, as text. */
  key: string;
  sign(message: Uint8Array): Uint8Array;
  signSoon(message: Uint8Array): Promise<Uint8Array>;
}

/** Whoever knows the public `key` already saves working it out. */
export function signerFrom(seed: Uint8Array, key?: string): Signer {
  const secret = derive(seed, 'sign');
  const pair = lazy(() => nacl.sign.keyPair.fromSeed(secret));
  const imported = lazy(() => importSigningSeed(secret));
  const sign = (message: Uint8Array) => nacl.sign.detached(message, pair().secretKey);
  return {
    key: key ?? toBase64Url(pair().publicKey),
    sign,
    signSoon: (message) =>
      imported()
        .then((webKey) => signWith(webKey, message))
        .catch(() => sign(message)),
  };
}

/** `signerFrom(seed).key` */
export const signingKeyOf = (seed: Uint8Array): Promise<string> =>
  importSigningSeed(derive(seed, 'sign'))
    .then(publicKeyOf)
    .catch(() => signerFrom(seed).key);

export interface Box {
  /** The X25519 public key, as text. */
  readonly key: string;
  /** The key that only this box and the owner of `other` can compute. */
  sharedWith(other: string): Uint8Array;
  /** Has `key`, and `sharedWith` for these, worked out ahead. It never rejects. */
  prepare(...others: string[]): Promise<void>;
}

const MAX_SHARED_KEYS = 256;

export function boxFrom(seed: Uint8Array): Box {
  const secret = derive(seed, 'box');
  const shared = new QuickLRU<string, Uint8Array>({ maxSize: MAX_SHARED_KEYS });
  let publicKey: string | undefined;

  function keep(other: string, key: Uint8Array): Uint8Array {
    shared.set(other, key);
    return key;
  }

  return {
    get key() {
      return (publicKey ??= toBase64Url(nacl.box.keyPair.fromSecretKey(secret).publicKey));
    },
    sharedWith: (other) => shared.get(other) ?? keep(other, nacl.box.before(fromBase64Url(other), secret)),
    async prepare(...others) {
      await Promise.allSettled([
        publicKey ?? importBoxSecret(secret).then(async (own) => (publicKey = await publicKeyOf(own))),
        ...others.map(
          async (other) => shared.get(other) ?? keep(other, await precompute(fromBase64Url(other), secret)),
        ),
      ]);
    },
  };
}

/** `boxFrom(seed).sharedWith(other)` */
export const sharedKeyOf = (seed: Uint8Array, other: string): Promise<Uint8Array> =>
  precompute(fromBase64Url(other), derive(seed, 'box')).catch(() => boxFrom(seed).sharedWith(other));
