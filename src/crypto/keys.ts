import nacl from 'tweetnacl';
import { fromText, toText } from './bytes';
import { derive } from './derive';

export interface Signer {
  /** The Ed25519 public key, as text. */
  key: string;
  sign(message: Uint8Array): Uint8Array;
}

export function signerFrom(seed: Uint8Array): Signer {
  const { publicKey, secretKey } = nacl.sign.keyPair.fromSeed(derive(seed, 'sign'));
  return { key: toText(publicKey), sign: (message) => nacl.sign.detached(message, secretKey) };
}

export interface Box {
  /** The X25519 public key, as text. */
  key: string;
  /** The key that only this box and the owner of `other` can compute. */
  sharedWith(other: string): Uint8Array;
}

const MOST_SHARED_KEYS = 256;

export function boxFrom(seed: Uint8Array): Box {
  const { publicKey, secretKey } = nacl.box.keyPair.fromSecretKey(derive(seed, 'box'));
  const shared = new Map<string, Uint8Array>();
  return {
    key: toText(publicKey),
    sharedWith(other) {
      const key = shared.get(other) ?? nacl.box.before(fromText(other), secretKey);
      if (shared.size >= MOST_SHARED_KEYS) shared.clear();
      shared.set(other, key);
      return key;
    },
  };
}
