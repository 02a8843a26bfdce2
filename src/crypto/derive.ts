import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { toJson, toBase64Url } from './bytes';

export const hash = (bytes: Uint8Array): Uint8Array => sha256(bytes);

/** Derives a 32-byte key for one purpose. It reveals nothing about `secret`, or about the keys for other purposes. */
export function derive(secret: Uint8Array, purpose: string, ...context: (string | number)[]): Uint8Array {
  return hmac(sha256, secret, toJson(['nightwood/1', purpose, ...context]));
}

/** A value to publish now, against which `secret` can be checked once it is revealed. */
export const commitment = (secret: Uint8Array): string => toBase64Url(derive(secret, 'commitment'));
